"""From a seat's view to the kernel's terms."""

import math
from array import array
from collections.abc import Iterable
from itertools import combinations

from hanpan.kernels.seeds import seed_sequence
from hanpan.parade import DECK, Card, Keep, ParadeAction, ParadeView, Play
from hanpan.parade.bots.kernel import NOT_ENDING, VALUES, Game, new_game
from hanpan.parade.bots.worlds import Knowledge, lay_out, weigh_plays
from hanpan.parade.rules.events import Dealt, Played

_USUAL_FIT = -1.5  # of one play: halfway between what casual's plays get and what the network's do
_EVIDENCE_WEIGHT = 0.15


def to_codes(cards: Iterable[Card]) -> "array[int]":
    return array("b", [card.order // VALUES << 4 | card.value for card in cards])


def moves_of(view: ParadeView) -> list[ParadeAction]:
    """What each of the kernel's moves stands for."""
    if view.phase == "keep":
        return [Keep(pair) for pair in combinations(view.hand, 2)]
    return [Play(card) for card in view.hand]


def to_position(view: ParadeView) -> Game:
    """The game as the seat knows it, with that seat on turn."""
    game = new_game(view.players, 0, view.two_player_lead)
    collected = [(seat, card) for seat, cards in enumerate(view.collections) for card in cards]
    lay_out(game, to_codes(view.line), *_seats_and_cards(collected))
    game.hands[view.seat][: len(view.hand)] = to_codes(view.hand)
    game.turn, game.pile_size = view.seat, view.pile
    game.last_turns = NOT_ENDING if view.last_turns is None else view.last_turns
    return game


def knowledge(view: ParadeView, seed: int) -> Knowledge:
    seen = {*view.hand, *view.line, *(card for cards in view.collections for card in cards)}
    unseen = to_codes(card for card in DECK if card not in seen)
    known = Knowledge(position=to_position(view), unseen=tuple(unseen), unseen_size=len(unseen))
    (known.position.random,) = seed_sequence(seed, 1)
    first_line: Iterable[Card] = ()
    plays = []
    if view.log and isinstance(dealt := view.log[0], Dealt):  # a prepared position has no history
        first_line = dealt.line
        plays = [(event.seat, event.card) for event in view.log if isinstance(event, Played)]
    weigh_plays(known, to_codes(first_line), *_seats_and_cards(plays))
    for seat in range(view.players):
        known.skilled[seat] = _chance_of_skill(known.casual_fit[seat], sum(each == seat for each, _ in plays))
    return known


def _chance_of_skill(casual_fit: float, plays: int) -> float:
    """It is never sure, since a rival may well be neither casual nor the network."""
    evidence = _EVIDENCE_WEIGHT * (plays * _USUAL_FIT - casual_fit)
    return 0.55 + 0.35 * math.tanh(0.3 + evidence)


def _seats_and_cards(pairs: list[tuple[int, Card]]) -> tuple["array[int]", "array[int]"]:
    return array("b", [seat for seat, _ in pairs]), to_codes(card for _, card in pairs)
