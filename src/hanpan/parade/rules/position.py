"""Prepared positions in the middle of a game, for lessons and tests."""

from collections.abc import Iterator, Sequence

from hanpan.core.card import first_repeat
from hanpan.core.game import Seat
from hanpan.core.refusal import Refusal, Unreadable, refuse
from hanpan.parade.rules.actions import PreparedDeal
from hanpan.parade.rules.cards import DECK, cards
from hanpan.parade.rules.game import PARADE
from hanpan.parade.rules.line import leavers
from hanpan.parade.rules.state import LINE_SIZE, ParadeState, arrange
from hanpan.parade.rules.view import ParadeView


def position(
    hands: Sequence[str],
    line: str,
    *,
    collections: Sequence[str] = (),
    pile: str | None = None,
    turn: Seat = 0,
    last_turns: int | None = None,
    **options: int | bool,
) -> ParadeState:
    """`turn` to play, or everybody to keep two if `last_turns` is 0.

    Unless given, the pile is every card that is not named.
    """
    held = tuple(map(cards, hands))
    taken = tuple(map(cards, collections or [""] * len(hands)))
    named = [card for group in (*held, *taken, cards(line)) for card in group]
    rest = [card for card in DECK if card not in named] if pile is None else list(cards(pile))
    if repeated := first_repeat(named + rest):
        raise Unreadable(refuse("card_twice", card=repeated))
    state = PARADE.start(len(hands), **options)
    deal = PreparedDeal(held, cards(line), tuple(rest), turn, collections=taken, last_turns=last_turns)
    arrange(state, deal)
    return state


def faults_of_line(view: ParadeView) -> Iterator[Refusal]:
    """Why no game could have led to this line. A game can go on from it all the same."""
    # Each turn adds one card to the line, and no card leaves the line but into a collection.
    line = view.line
    turns = len(line) + sum(map(len, view.collections)) - LINE_SIZE
    if not line or turns < sum(map(bool, view.collections)):
        yield refuse("line_too_short")
    elif turns:
        for place in range(min(LINE_SIZE, len(line) - 1), len(line)):
            if missed := leavers(line[:place], line[place]):
                yield refuse("line_not_cleared", card=line[place], missed=missed[0])
