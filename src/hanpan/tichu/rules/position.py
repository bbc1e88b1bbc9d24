"""Prepared positions in the middle of a round, for lessons and tests."""

from collections.abc import Sequence

from hanpan.core.card import first_repeat
from hanpan.core.game import Seat
from hanpan.core.refusal import Unreadable, refuse
from hanpan.tichu.rules.cards import by_rank
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.match import TichuState
from hanpan.tichu.rules.notation import cards


def position(
    hands: Sequence[str],
    *,
    leader: Seat = 0,
    wish: int | None = None,
    calls: Sequence[int] = (0, 0, 0, 0),
    out: Sequence[Seat] = (),
    taken: Sequence[str] = ("", "", "", ""),
    totals: tuple[int, int] = (0, 0),
    **options: int | bool,
) -> TichuState:
    """An empty table with `leader` to lead. To have a trick on it, play one.

    Seats with empty hands are out, in the order of `out` and then by seat. Cards that are not named
    are out of the game. Only a seat with 14 cards may still call Tichu.
    """
    state = TICHU.start(4, **options)
    round = state.round
    round.hands = [by_rank(cards(hand)) for hand in hands]
    round.taken = [cards(tricks) for tricks in taken]
    if repeated := first_repeat(card for group in round.hands + round.taken for card in group):
        raise Unreadable(refuse("card_twice", card=repeated))
    round.out = [*out, *(seat for seat, hand in enumerate(round.hands) if not hand and seat not in out)]
    round.has_played = [len(hand) < 14 for hand in round.hands]
    round.phase, round.undecided, round.turn, round.wish, round.calls = "play", [], leader, wish, list(calls)
    state.totals = totals
    return state
