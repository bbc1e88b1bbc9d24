"""Tichu for the environments: one round from 0 to 0, worth the team's points less the other team's."""

from collections.abc import Sequence

import numpy as np

from hanpan.kernels.environment import Engine, Flags, Floats, Games, Ints, Policy, as_batch
from hanpan.kernels.run import resident
from hanpan.tichu import CallGrand, CallTichu, Gift, NoGrand, Pass, TichuAction, TichuView
from hanpan.tichu.bots.arrays import blank_rounds
from hanpan.tichu.bots.convert import CARDS, to_exchange, to_play, to_position
from hanpan.tichu.bots.kernel.batch import deal_all
from hanpan.tichu.bots.kernel.plays import MoveList
from hanpan.tichu.bots.kernel.round import GIFT, GIVE, GIVE_ORDER, GRAND, OFFER, TURN, WISH
from hanpan.tichu.bots.strong import is_offered_a_bomb
from hanpan.tichu.env_actions import ACTIONS, CALL, GIFTS, GIVES, PASS, WISHES
from hanpan.tichu.env_kernel import DECISIONS, KINDS, OF_A_SEAT, SETS_OF_CARDS, look_all, step_all
from hanpan.tichu.rules.cards import RANK_LETTERS

_SCRATCH = resident(MoveList())


class TichuEngine(Engine):
    name = "tichu"
    actions = ACTIONS
    deck = CARDS
    first_seat_is_drawn = False
    reward_range = (-1000.0, 1000.0)
    reward_sum = 0.0
    longest_game = 4 + 12 + 4 + 56 * 11  # each play can be followed by three passes, six offers and a gift

    def name_features(self) -> tuple[str, ...]:
        return (
            *(f"{cards} {card}" for cards in SETS_OF_CARDS for card in CARDS),
            *(f"{fact}+{step}" for step in range(4) for fact in OF_A_SEAT),
            *("passes", "rank", "size"),
            *(f"kind {kind}" for kind in KINDS),
            *(f"wish {letter}" for letter in RANK_LETTERS.values()),
            *(f"decide {decision}" for decision in DECISIONS),
            *(f"give to+{step}" for step in GIVE_ORDER),
        )

    def new(self, count: int, seed: int) -> Games:
        games = blank_rounds(count, seed)
        deal_all(games, _SCRATCH)
        return games

    def dealt(self, order: Sequence[int], first: int) -> Games:
        games = self.new(1, 0)
        hands = 1 << np.reshape(np.array(order, np.int64), (4, 14))
        games["hands"], games["undealt"] = hands[:, :8].sum(axis=1), hands[:, 8:].sum(axis=1)
        return games

    def actors(self, games: Games) -> Ints:
        return np.array(games["actor"], np.int64)

    def look(self, games: Games, seats: Ints, observations: Floats, masks: Flags) -> None:
        look_all(games, seats, observations, masks, _SCRATCH)

    def step(self, games: Games, actions: Ints, rewards: Floats, done: Flags, redeal: bool) -> None:
        step_all(games, actions, rewards, done, redeal, _SCRATCH)

    def is_public(self, games: Games, action: int) -> bool:
        gives_a_card = GIVES <= action < GIVES + len(CARDS)
        return not gives_a_card and not (action == PASS and games["phase"][0] == OFFER)

    def move(self, view: TichuView, legal: Sequence[TichuAction], policy: Policy) -> TichuAction | None:
        games = as_batch(to_position(view))
        phase = games["phase"][0]
        if view.seat not in view.waiting and not is_offered_a_bomb(view, legal):
            return None

        def decide() -> int:
            observation, mask = self.look_once(games, 0)
            mask[CALL] &= CallGrand() in legal or CallTichu() in legal
            return self.ask(policy, observation, mask)

        def make(action: int) -> int:
            unused = np.zeros((1, 4), np.float32), np.zeros(1, np.bool_)
            return step_all(games, np.array([action], np.int64), *unused, False, _SCRATCH)

        action = decide()
        if action == CALL:
            return CallGrand() if phase == GRAND else CallTichu()
        if action == PASS:
            return NoGrand() if phase == GRAND else Pass() if phase == TURN else None
        if phase == GIFT:
            return Gift((view.waiting[0] + (1 if action == GIFTS else 3)) % 4)
        move = make(action)
        if phase == GIVE:
            return to_exchange([move, make(decide()), make(decide())])
        wish = decide() if games["phase"][0] == WISH else PASS
        return to_play(move, None if wish == PASS else wish - WISHES + 2)
