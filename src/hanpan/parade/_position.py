"""Prepared positions in the middle of a game, for lessons and tests."""

from collections.abc import Sequence

from hanpan.core._card import first_repeat
from hanpan.core._game import Seat
from hanpan.core._refusal import Unreadable, refuse
from hanpan.parade._cards import DECK, by_colour, cards
from hanpan.parade._game import PARADE
from hanpan.parade._state import ParadeState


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
    state = PARADE.start(len(hands), **options)
    state._hands = [by_colour(cards(hand)) for hand in hands]
    state._collections = [by_colour(cards(taken)) for taken in collections or [""] * len(hands)]
    state._line = cards(line)
    named = [card for group in (*state._hands, *state._collections, state._line) for card in group]
    state._pile = [card for card in DECK if card not in named] if pile is None else list(cards(pile))
    if repeated := first_repeat(named + state._pile):
        raise Unreadable(refuse("card_twice", card=repeated))
    state._phase = "keep" if last_turns == 0 else "play"
    state._turn, state._last_turns = turn, last_turns
    return state
