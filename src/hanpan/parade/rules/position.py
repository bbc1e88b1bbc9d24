"""Prepared positions in the middle of a game, for lessons and tests."""

from collections.abc import Sequence

from hanpan.core.card import first_repeat
from hanpan.core.game import Seat
from hanpan.core.refusal import Unreadable, refuse
from hanpan.parade.rules.cards import DECK, by_colour, cards
from hanpan.parade.rules.game import PARADE
from hanpan.parade.rules.state import ParadeState, arrange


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
    held = [by_colour(cards(hand)) for hand in hands]
    taken = [by_colour(cards(collection)) for collection in collections or [""] * len(hands)]
    named = [card for group in (*held, *taken, cards(line)) for card in group]
    rest = [card for card in DECK if card not in named] if pile is None else list(cards(pile))
    if repeated := first_repeat(named + rest):
        raise Unreadable(refuse("card_twice", card=repeated))
    state = PARADE.start(len(hands), **options)
    arrange(state, held, taken, cards(line), rest, turn, last_turns)
    return state
