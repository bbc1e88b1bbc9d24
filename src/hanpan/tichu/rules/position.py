"""Prepared positions in the middle of a round, for lessons and tests."""

from collections.abc import Iterator, Sequence

from hanpan.core.card import first_repeat
from hanpan.core.game import Seat
from hanpan.core.refusal import Unreadable, refuse
from hanpan.tichu.rules.cards import ACE, DOG, MAHJONG, by_rank
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.match import TichuState
from hanpan.tichu.rules.notation import cards
from hanpan.tichu.rules.scoring import check_calls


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


def impossibilities(state: TichuState) -> Iterator[str]:
    """Why no round could have led to a prepared position. Cards that it does not name have been played."""
    round, (ours, theirs) = state.round, state.totals
    if round.options.double_win_points % 100 == 0 and (ours % 5 or (ours + theirs) % 100):
        yield "totals are multiples of 5, and add up to a multiple of 100"
    if state.winners:
        yield "the match is already won"
    if round.phase != "play":
        return
    sizes, held = [len(hand) for hand in round.hands], {card for hand in round.hands for card in hand}
    if len(sizes) != 4 or max(sizes) > 14:
        yield "there are four hands, of at most 14 cards"
        return
    if sorted(round.out) != [seat for seat, size in enumerate(sizes) if not size]:
        yield "those who are out are those with no cards"
    if len(round.out) > 2 or round.double_win:
        yield "the round is already over"
    if not sizes[round.turn]:
        yield "the leader has no cards"
    if min(sizes) == 14:
        if MAHJONG not in round.hands[round.turn]:
            yield "the first lead belongs to the Mah Jong's holder"
    elif sizes[round.turn] == 14 and DOG in held and sizes[round.turn - 1]:
        yield "the leader has played nothing, and so cannot have got the lead"
    if round.wish is not None and (MAHJONG in held or not 2 <= round.wish <= ACE):
        yield "a wish is a rank from 2 to Ace, and comes only after the Mah Jong"
    if check_calls(round.calls, round.options):
        yield "these calls are not allowed"
