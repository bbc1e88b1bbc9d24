"""Parade for the environments: a game is worth the seat's share of the win. An action names a card."""

from collections.abc import Sequence

import numpy as np

from hanpan.kernels.declare import count, entry, inner
from hanpan.kernels.environment import Engine, Flags, Floats, Games, Ints, Policy
from hanpan.parade import DECK, Keep, ParadeAction, ParadeView, Play
from hanpan.parade.bots.bridge import knowledge, to_codes
from hanpan.parade.bots.kernel import (
    CARDS,
    COLOURS,
    FRONT_SLOT,
    HAND,
    NOT_ENDING,
    VALUES,
    Game,
    collect,
    colour_of,
    count_scores,
    deal,
    deal_from_pile,
    new_games,
    play,
    value_of,
    win_share,
)
from hanpan.parade.rules.cards import COLOURS as COLOUR_LETTERS

_SETS_OF_CARDS = ("hand", "kept", "taken", "line", "from end")
_HAND, _KEPT, _TAKEN, _LINE, _FROM_END, _SEATS = (at * CARDS for at in range(len(_SETS_OF_CARDS) + 1))


class ParadeEngine(Engine):
    name = "parade"
    actions = DECK
    deck = DECK
    first_seat_is_drawn = True
    reward_range = (0.0, 1.0)
    reward_sum = 1.0
    longest_game = CARDS

    def _name_features(self) -> tuple[str, ...]:
        return (
            *(f"{cards} {card}" for cards in _SETS_OF_CARDS for card in DECK),
            *(
                f"{fact}+{step} {colour}"
                for step in range(self.players)
                for colour in COLOUR_LETTERS
                for fact in ("cards", "points")
            ),
            *("pile", "last round", "last turns", "keeping"),
        )

    def new(self, count: int, seed: int) -> Games:
        games = new_games(count, self.players, seed)
        _deal(games, True)
        return games

    def dealt(self, order: Sequence[int], first: int) -> Games:
        games = new_games(1, self.players, 0)
        games["pile"], games["turn"] = to_codes(DECK[at] for at in reversed(order)), first
        _deal(games, False)
        return games

    def actors(self, games: Games) -> Ints:
        return np.array(games["turn"], np.int64)

    def look(self, games: Games, seats: Ints, observations: Floats, masks: Flags) -> None:
        _look(games, seats, observations, masks)

    def step(self, games: Games, actions: Ints, rewards: Floats, done: Flags, redeal: bool) -> None:
        _step(games, actions, rewards, done, redeal)

    def is_public(self, games: Games, action: int) -> bool:
        return bool(games["last_turns"][0] != 0)

    def move(self, view: ParadeView, legal: Sequence[ParadeAction], policy: Policy) -> ParadeAction:
        assert view.seat is not None
        games = knowledge(view, 0).games[:1]
        card = DECK[self.ask(policy, *self.look_once(games, view.seat))]
        if view.phase == "play":
            return Play(card)
        self.step_once(games, card.order)
        return Keep((card, DECK[self.ask(policy, *self.look_once(games, view.seat))]))


@entry
def _deal(games: Games, shuffle: bool) -> None:
    for at in range(len(games)):
        if shuffle:
            deal(games[at])
        else:
            deal_from_pile(games[at])


@inner
def _number_of(card: int) -> int:
    return colour_of(card) * VALUES + value_of(card)


@inner
def _hand_size(game: Game, seat: int) -> int:
    turns_away = (seat - game.turn) % game.seats
    return HAND if game.last_turns == NOT_ENDING or turns_away < game.last_turns else HAND - 1


@inner
def _observe(game: Game, seat: int, out: Floats) -> None:
    """In the order of `_name_features`."""
    for place in range(_hand_size(game, seat)):
        out[(_KEPT if game.kept[seat] >> place & 1 else _HAND) + _number_of(game.hands[seat, place])] = 1
    from_end = 0
    for slot in range(game.next_slot + 1, FRONT_SLOT + 1):
        card = _number_of(game.slots[slot])
        if game.line >> slot & 1:
            from_end += 1
            out[_LINE + card], out[_FROM_END + card] = 1, from_end / 32
        else:
            out[_TAKEN + card] = 1
    at = _SEATS
    for step in range(game.seats):
        other = (seat + step) % game.seats
        for colour in range(COLOURS):
            out[at], out[at + 1] = game.counts[other, colour] / VALUES, game.points[other, colour] / 55
            at += 2
    out[at], out[at + 1] = game.pile_size / 50, game.last_turns != NOT_ENDING
    out[at + 2], out[at + 3] = max(game.last_turns, 0) / game.seats, game.last_turns == 0


@entry
def _look(games: Games, seats: Ints, observations: Floats, masks: Flags) -> None:
    for at in range(len(games)):
        game, seat = games[at], seats[at]
        _observe(game, seat, observations[at])
        if seat == game.turn and count(game.kept[seat]) < 2:
            for card in range(CARDS):
                masks[at, card] = observations[at, _HAND + card] != 0


@inner
def _keep(game: Game, place: int) -> bool:
    """Put a card aside, face down. Once every seat has two they are shown, and the game is over."""
    game.kept[game.turn] |= 1 << place
    if count(game.kept[game.turn]) == 2:
        game.turn = (game.turn + 1) % game.seats
    if count(game.kept[game.turn]) < 2:
        return False
    for seat in range(game.seats):
        for held in range(HAND - 1):
            if game.kept[seat] >> held & 1:
                collect(game, seat, game.hands[seat, held])
    count_scores(game)
    return True


@entry
def _step(games: Games, actions: Ints, rewards: Floats, done: Flags, redeal: bool) -> None:
    for at in range(len(games)):
        game, place = games[at], 0
        while _number_of(game.hands[game.turn, place]) != actions[at]:
            place += 1
        if game.last_turns != 0:
            play(game, place)
        elif _keep(game, place):
            done[at] = True
            for seat in range(game.seats):
                rewards[at, seat] = win_share(game, seat)
            if redeal:
                deal(game)
