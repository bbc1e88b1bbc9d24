"""What a view says about the other hands."""

import math
from array import array
from collections.abc import Sequence

from hanpan.tichu import TichuView
from hanpan.tichu.bots.convert import CARDS, offset_of, to_bits, to_move
from hanpan.tichu.bots.kernel.cards import DECK, MAHJONG, SINGLE, kind_of, of_rank, rank_of
from hanpan.tichu.bots.net.features import FACES, face_of
from hanpan.tichu.bots.net.network import HOLDS
from hanpan.tichu.bots.net.worlds import Clues, UnmetWishes
from hanpan.tichu.rules.events import Collected, Exchanged, LeadPassed, Passed, Played, WishMet

_FACES = [face_of(1 << place) for place in range(len(CARDS))]
_OF_FACE = [sum(1 << place for place, each in enumerate(_FACES) if each == face) for face in range(FACES)]
# The network's guesses come from watching itself. A share of plain chance allows for other styles.
_DOUBT = 0.1


def gather_clues(view: TichuView, heads: Sequence[float]) -> tuple[Clues, UnmetWishes]:
    if view.phase in ("grand", "exchange"):
        return Clues(odds=((1, 1, 1, 1),) * len(CARDS)), array("q")
    known = [0] * 4
    for offset, card in enumerate(view.given, 1):
        known[offset] = to_bits([card])
    for event in view.log:
        if isinstance(event, Exchanged):
            known[offset_of(view, event.leader)] |= MAHJONG
    known = [cards & ~to_bits(view.played) for cards in known]
    by_face = _guess_odds(view, heads, known)
    clues = Clues(known=tuple(known), odds=tuple((1, *by_face[face]) for face in _FACES))
    unmet = _unmet_wishes(view)
    for seat, top, wish, _ in unmet:
        if not top or (kind_of(top) == SINGLE and rank_of(top) < wish):
            for place in range(len(CARDS)):
                if of_rank(wish) >> place & 1:
                    clues.odds[place][seat] = 0
    return clues, array("q", [number for row in unmet for number in row])


def _guess_odds(view: TichuView, heads: Sequence[float], known: list[int]) -> list[list[float]]:
    """By face and other seat: the chance that an unplaced card is there, over the seat's room for it."""
    counts = {offset_of(view, seat): cards for seat, cards in enumerate(view.counts)}
    rooms = [counts[offset] - known[offset].bit_count() for offset in (1, 2, 3)]
    hidden, odds = DECK & ~to_bits(view.hand + view.played), []
    for face, cards in enumerate(_OF_FACE):
        guesses = [math.exp(heads[HOLDS + other * FACES + face]) for other in range(3)]
        expected = [
            max(guess / sum(guesses) * (hidden & cards).bit_count() - (held & cards).bit_count(), 0) + 1e-4
            for guess, held in zip(guesses, known[1:], strict=True)
        ]
        odds.append(
            [
                ((1 - _DOUBT) * many / sum(expected) + _DOUBT * room / max(sum(rooms), 1)) / max(room, 1)
                for many, room in zip(expected, rooms, strict=True)
            ]
        )
    return odds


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
