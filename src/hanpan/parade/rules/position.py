"""Prepared positions in the middle of a game, for lessons and tests."""

from collections.abc import Iterator, Sequence

from hanpan.core.card import first_repeat
from hanpan.core.game import Seat
from hanpan.core.refusal import Unreadable, refuse
from hanpan.parade.rules.cards import DECK, by_colour, cards
from hanpan.parade.rules.game import PARADE
from hanpan.parade.rules.line import leavers
from hanpan.parade.rules.state import HAND_SIZE, LINE_SIZE, ParadeState, arrange, has_every_colour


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


def impossibilities(state: ParadeState) -> Iterator[str]:
    """Why no game could have led to a prepared position."""
    view, players = state.view(None), state.players
    line, left, first = view.line, view.last_turns, view.waiting[0]
    to_play = [(first + step) % players for step in range(players if left is None else left)]
    if list(view.counts) != [HAND_SIZE - (seat not in to_play) for seat in range(players)]:
        yield "everybody holds five cards, and four after their last turn"

    with_six = [seat for seat, taken in enumerate(view.collections) if has_every_colour(taken)]
    if left is None:
        if with_six or not view.pile:
            yield "six colours or an empty pile would have set off the last round"
    elif view.pile and not (to_play[-1] in with_six if to_play else with_six):
        yield "the last round needs an empty pile, or six colours for whoever plays last"

    # Each turn adds one card to the line, and no card leaves the line but into a collection.
    turns = len(line) + sum(map(len, view.collections)) - LINE_SIZE
    if not line or turns < sum(map(bool, view.collections)):
        yield "the line and the collections have too few cards, since the line starts with six"
    elif turns:
        for place in range(min(LINE_SIZE, len(line) - 1), len(line)):
            if missed := leavers(line[:place], line[place]):
                yield f"{line[place]} would have taken {' '.join(missed)} from the line"
