"""Parade for the environments: a game is worth the seat's share of the win. An action names a card."""

from collections.abc import Sequence

import numpy as np

from hanpan.kernels.environment import Engine, Flags, Floats, Games, Ints, Policy, as_batch
from hanpan.parade import DECK, Keep, ParadeAction, ParadeView, Play
from hanpan.parade.bots.convert import to_codes, to_position
from hanpan.parade.bots.kernel import CARDS, new_game
from hanpan.parade.env_kernel import SETS_OF_CARDS, deal_all, look_all, step_all
from hanpan.parade.rules.cards import COLOURS as COLOUR_LETTERS


class ParadeEngine(Engine):
    name = "parade"
    actions = DECK
    deck = DECK
    first_seat_is_drawn = True
    reward_range = (0.0, 1.0)
    reward_sum = 1.0
    longest_game = CARDS

    def name_features(self) -> tuple[str, ...]:
        return (
            *(f"{cards} {card}" for cards in SETS_OF_CARDS for card in DECK),
            *(
                f"{fact}+{step} {colour}"
                for step in range(self.players)
                for colour in COLOUR_LETTERS
                for fact in ("cards", "points")
            ),
            *("pile", "last round", "last turns", "keeping"),
        )

    def new(self, count: int, seed: int) -> Games:
        games = self._blank(count, seed)
        deal_all(games, True)
        return games

    def dealt(self, order: Sequence[int], first: int) -> Games:
        games = self._blank(1, 0)
        games["pile"], games["turn"] = to_codes(DECK[at] for at in reversed(order)), first
        deal_all(games, False)
        return games

    def _blank(self, count: int, seed: int) -> Games:
        games = as_batch(new_game(self.players, 0)).repeat(count)
        games["random"] = np.random.SeedSequence(seed).generate_state(count, np.uint64)
        return games

    def actors(self, games: Games) -> Ints:
        return np.array(games["turn"], np.int64)

    def look(self, games: Games, seats: Ints, observations: Floats, masks: Flags) -> None:
        look_all(games, seats, observations, masks)

    def step(self, games: Games, actions: Ints, rewards: Floats, done: Flags, redeal: bool) -> None:
        step_all(games, actions, rewards, done, redeal)

    def is_public(self, games: Games, action: int) -> bool:
        return bool(games["last_turns"][0] != 0)

    def move(self, view: ParadeView, legal: Sequence[ParadeAction], policy: Policy) -> ParadeAction:
        assert view.seat is not None
        games = as_batch(to_position(view))
        card = DECK[self.ask(policy, *self.look_once(games, view.seat))]
        if view.phase == "play":
            return Play(card)
        self.step_once(games, card.order)
        return Keep((card, DECK[self.ask(policy, *self.look_once(games, view.seat))]))
