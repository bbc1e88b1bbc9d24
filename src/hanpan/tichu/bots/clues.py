"""What a view says about the other hands."""

import numpy as np

from hanpan.kernels.declare import Floats
from hanpan.tichu import TichuView
from hanpan.tichu.bots.bridge import CARDS, offset_of, to_bits, to_move
from hanpan.tichu.bots.kernel.cards import DECK, MAHJONG, SINGLE, kind_of, of_rank, rank_of
from hanpan.tichu.bots.net.features import FACES, face_of
from hanpan.tichu.bots.net.network import HOLDS, HOLDS_END
from hanpan.tichu.bots.net.worlds import Clues
from hanpan.tichu.rules.events import Collected, Exchanged, LeadPassed, Passed, Played, WishMet

_FACES = [face_of(1 << place) for place in range(len(CARDS))]
# The network's guesses come from watching itself. A share of plain chance allows for other styles.
_DOUBT = 0.1


def gather_clues(view: TichuView, heads: Floats) -> Clues:
    known = np.zeros(4, np.int64)
    odds = np.ones((len(CARDS), 4), np.float32)
    if view.phase in ("grand", "exchange"):
        return Clues(known, odds, np.zeros((0, 4), np.int64))
    for offset, card in enumerate(view.given, 1):
        known[offset] = to_bits([card])
    for event in view.log:
        if isinstance(event, Exchanged):
            known[offset_of(view, event.leader)] |= MAHJONG
    known &= ~to_bits(view.played)
    odds[:, 1:] = _guess_odds(view, heads, known.tolist())
    unmet = _unmet_wishes(view)
    for seat, top, wish, _ in unmet:
        if not top or (kind_of(top) == SINGLE and rank_of(top) < wish):
            odds[[bool(of_rank(wish) >> place & 1) for place in range(len(CARDS))], seat] = 0
    return Clues(known, odds, np.array(unmet, np.int64).reshape(-1, 4))


def _guess_odds(view: TichuView, heads: Floats, known: list[int]) -> Floats:
    """By card and other seat, the network's guess at an unplaced card, over the seat's room for it."""
    logits = heads[HOLDS:HOLDS_END].reshape(3, FACES)
    shares = np.exp(logits - logits.max(0))
    shares /= shares.sum(0)
    room = np.zeros((3, 1))
    for seat, cards in enumerate(view.counts):
        if offset := offset_of(view, seat):
            room[offset - 1] = cards - known[offset].bit_count()
    hidden = DECK & ~to_bits(view.hand + view.played)
    expected = shares * _count_faces(hidden) - [_count_faces(cards) for cards in known[1:]]
    expected = np.maximum(expected, 0) + 1e-4
    chances = (1 - _DOUBT) * expected / expected.sum(0) + _DOUBT * room / max(room.sum(), 1)
    odds: Floats = (chances / np.maximum(room, 1))[:, _FACES].T.astype(np.float32)
    return odds


def _count_faces(cards: int) -> Floats:
    return np.bincount(_FACES, [cards >> place & 1 for place in range(len(CARDS))]).astype(np.float32)


def _unmet_wishes(view: TichuView) -> list[list[int]]:
    """The turns on which another seat would have had to meet the wish if it could."""
    unmet: list[list[int]] = []
    top = wish = 0
    for event in view.log:
        if isinstance(event, Collected | LeadPassed):
            top = 0
        elif isinstance(event, WishMet):
            wish = 0
        elif isinstance(event, Passed) and wish:
            unmet.append([offset_of(view, event.seat), top, wish, 0])
        elif isinstance(event, Played):
            seat, move = offset_of(view, event.seat), to_move(event.combination)
            if wish and not move & of_rank(wish) and not (top and event.combination.kind == "bomb"):
                unmet.append([seat, top, wish, 0])
            for row in unmet:
                row[3] |= move & DECK if row[0] == seat else 0
            top, wish = move, event.wish or wish
    return [row for row in unmet if row[0]]
