"""Rules of thumb: the moves that a good partner never makes, and a first guess at the rest."""

from hanpan.kernels.declare import Ints, count, inner
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    BOMB,
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    SUITED,
    bomb_cards,
    highest,
    kind_of,
    rank_of,
)
from hanpan.tichu.bots.kernel.round import GIFT, GIVE, GRAND, NOBODY, WISH, Round, list_moves, receiver
from hanpan.tichu.bots.net.conventions import follows_conventions, is_weak, usual_wish
from hanpan.tichu.bots.net.plan import plan


@inner
def is_calling(game: Round, seat: int) -> bool:
    """Whether the seat has a call that can still be made."""
    return bool(game.calls[seat & 3] and game.first == NOBODY)


@inner
def strength(card: int) -> int:
    """A card's rank, with the Phoenix and the Dragon at 15 and 16; 0 for no card or the Dog."""
    if card & (PHOENIX | DRAGON):
        return 16 if card & DRAGON else 15
    return highest(card & ~DOG)


@inner
def _hurts_partner(game: Round, move: int) -> bool:
    seat = game.actor
    hand, partner = game.hands[seat], seat ^ 2
    if not move or is_calling(game, seat):
        return False
    partner_calls = is_calling(game, partner)
    if game.phase == GIVE:
        if receiver(game) != partner or move & (PHOENIX | DRAGON):
            return False
        owes_best = partner_calls or (follows_conventions(game, seat) and is_weak(hand))
        return owes_best and strength(move) < strength(hand & ~bomb_cards(hand))
    left = hand & ~move
    if partner_calls and not left:
        # Going out sinks the partner's call. An opponent who is nearer to doing so is good cause.
        nearest = min(count(game.hands[seat ^ 1]), count(game.hands[seat ^ 3]))
        return nearest >= count(game.hands[partner])
    if kind_of(move) == BOMB and game.top and game.owner == partner:
        return partner_calls or plan(left)[0] > 1
    return False


@inner
def list_candidates(game: Round, out: Ints) -> int:
    """The actor's legal moves without those that hurt its partner, unless all do. A call is decided apart."""
    n = list_moves(game, out)
    if game.phase == GRAND:
        return 1
    if game.phase == WISH and usual_wish(game):
        out[0] = usual_wish(game)
        return 1
    if n == 1 or game.phase == WISH or game.phase == GIFT:
        return n
    kept = 0
    for i in range(n):
        if not _hurts_partner(game, out[i]):
            out[kept] = out[i]
            kept += 1
    return kept if kept else n


@inner
def first_guess(game: Round, move: int, saved: int) -> float:
    """A plain player's liking for a move that shortens its plan by `saved` plays.

    The network adds its own score to this, so that it starts from sensible play.
    """
    seat = game.actor
    if game.phase == GRAND or (not move and game.phase != GIFT):
        return 0.0
    if game.phase == WISH:
        return 1.0 if move == highest(game.given[seat, (seat + 1) & 3] & SUITED) else -1.0
    if game.phase == GIFT:
        return 0.25 * count(game.hands[move])
    if game.phase == GIVE:
        if receiver(game) == seat ^ 2 and not game.calls[seat]:
            return 0.3 * (strength(move) - 8) + 0.5 * saved
        return 1.0 * saved - 0.3 * (7 if move & MAHJONG else strength(move))
    cards = move & DECK
    if cards == game.hands[seat]:
        return 4.0
    height = ACE if cards & PHOENIX else rank_of(move)
    liking = 1.5 * saved - 0.08 * height + 0.03 * count(cards)
    if game.top and game.owner == seat ^ 2:
        return liking - (2.0 if height > 10 or is_calling(game, game.owner) else 0.0)
    if game.top and (count(game.hands[game.owner]) <= 4 or is_calling(game, game.owner)):
        liking += 0.0 if game.owner == seat else 1.6
    return liking - (1.5 if kind_of(move) == BOMB else 0.0)
