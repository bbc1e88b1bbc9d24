"""From a seat's view to the kernel's terms."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hanpan.kernels.declare import entry
from hanpan.parade import DECK, Card, ParadeView
from hanpan.parade.bots.kernel import (
    NOT_ENDING,
    VALUES,
    Games,
    clear,
    collect,
    join_line,
    leavers,
    new_games,
)
from hanpan.parade.bots.worlds import Cards, Hunches, no_hunches, observe
from hanpan.parade.rules.events import Dealt, Played


class Knowledge(NamedTuple):
    games: Games  # the position, with no hidden card in it; then room for a world, and for a trial in it
    unseen: Cards
    hunches: Hunches


def to_codes(cards: Iterable[Card]) -> Cards:
    return np.array([card.order // VALUES << 4 | card.value for card in cards], np.int8)


def to_card(code: int) -> Card:
    return DECK[(code >> 4) * VALUES + (code & 15)]


def knowledge(view: ParadeView, seed: int) -> Knowledge:
    assert view.seat is not None
    games = new_games(3, view.players, seed, two_player_lead=view.two_player_lead)
    collected = [(seat, card) for seat, cards in enumerate(view.collections) for card in cards]
    seen = {*view.hand, *view.line, *(card for _, card in collected)}
    known = Knowledge(games, to_codes(card for card in DECK if card not in seen), no_hunches())

    if view.log and isinstance(dealt := view.log[0], Dealt):  # a prepared position has no history
        plays = [(event.seat, event.card) for event in view.log if isinstance(event, Played)]
        _recall(known, to_codes(dealt.line), *_seats_and_cards(plays))
    _lay_out(games, to_codes(view.line), *_seats_and_cards(collected))
    games["hands"][0, view.seat, : len(view.hand)] = to_codes(view.hand)
    games["turn"], games["pile_size"] = view.seat, view.pile
    games["last_turns"] = NOT_ENDING if view.last_turns is None else view.last_turns
    return known


def _seats_and_cards(pairs: list[tuple[int, Card]]) -> tuple[Cards, Cards]:
    return np.array([seat for seat, _ in pairs], np.int8), to_codes(card for _, card in pairs)


@entry
def _recall(known: Knowledge, first_line: Cards, seats: Cards, cards: Cards) -> None:
    game = known.games[0]
    clear(game)
    for card in first_line:
        join_line(game, card)
    for at in range(len(cards)):
        observe(known.hunches, game, seats[at], cards[at], known.unseen)
        game.line ^= leavers(game, cards[at])
        join_line(game, cards[at])


@entry
def _lay_out(games: Games, line: Cards, owners: Cards, collected: Cards) -> None:
    game = games[0]
    clear(game)
    for at in range(len(collected)):
        join_line(game, collected[at])  # as in play, a collected card leaves a spent slot behind
        collect(game, owners[at], collected[at])
    game.line = 0
    for card in line:
        join_line(game, card)
