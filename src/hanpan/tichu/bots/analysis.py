"""What the network makes of one seat's view. The bots and the coach both ask here."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanpan.kernels.declare import Floats, Ints
from hanpan.tichu import CallGrand, CallTichu, Gift, NoGrand, Pass, Play, TichuAction, TichuView
from hanpan.tichu.bots.bridge import to_exchange, to_play, to_position, to_steps
from hanpan.tichu.bots.clues import gather_clues
from hanpan.tichu.bots.kernel.batch import Rounds, move_buffer, step_all
from hanpan.tichu.bots.kernel.cards import MAHJONG
from hanpan.tichu.bots.kernel.round import GIFT, GIVE, GRAND, TURN, WISH
from hanpan.tichu.bots.net.network import FIRST, VALUE, Weights, new_desk, shipped_weights
from hanpan.tichu.bots.net.player import consider
from hanpan.tichu.bots.net.worlds import Clues, deal_worlds, roll_out

Option = TichuAction | None
"""Out of turn, `None` is to hold a bomb back."""


class Outcomes(NamedTuple):
    """A row for each option and a column for each world."""

    points: Ints
    """The seat's team's points in the round, less the other team's."""
    worth: Floats
    """The same as the match score makes it count. Early in a match it is close to `points`."""
    first: NDArray[np.bool_]
    """Whether the seat went out first."""
    first_out: Ints
    """Who did, in seats after this one: 2 is its partner."""
    double: Ints
    """1 for a double win of the seat's team, -1 for one of the other team, and otherwise 0."""


class Analysis:
    """Of a seat's view in a round that is being played. It is for one thread at a time."""

    def __init__(self, view: TichuView, weights: Weights | None = None) -> None:
        self._view, self._weights = view, weights or shipped_weights()
        self._position, self._desk = to_position(view), new_desk()
        self._phase = int(self._position["phase"][0])
        n, self._stake, bar = consider(self._position, self._weights, self._desk)
        self._moves, self._heads = self._ranked(n), self._desk.heads.copy()
        self.call_bar: float = bar
        """The `first_chance` above which a call pays, at this match score."""

    @property
    def first_chance(self) -> float:
        """The chance that this seat goes out first, if all play as the network does.

        It is learned where a seat decides, and is rougher for a seat that has no move to make.
        """
        if self._view.out:
            return float(self._view.out[0] == self._view.seat)
        return 1 / (1 + math.exp(-self._heads[FIRST]))

    @property
    def expected_worth(self) -> float:
        """What the network expects of the round for this seat's team, as in `Outcomes.worth`."""
        return 100 * float(self._heads[VALUE])

    @property
    def call(self) -> CallGrand | CallTichu | None:
        """The call that is open to the seat, if it seems worth making."""
        if not self._stake or self.first_chance <= self.call_bar:
            return None
        return CallGrand() if self._stake == 200 else CallTichu()

    def best(self) -> Option:
        """What `strong` does."""
        return self.with_call(self.preferences(1)[0][0])

    def with_call(self, option: Option) -> Option:
        """The option, or first a call that it would close. Until then, waiting to call costs nothing."""
        return (self.call or option) if isinstance(option, Play | NoGrand) else option

    def preferences(self, most: int = 8) -> list[tuple[Option, float]]:
        """The moves that the network likes most, best first, each with its chance of choosing it.

        Calls are apart, in `call`. A Mah Jong comes with its best wish. Rude moves are left out.
        """
        if self._phase == GIVE:
            return self._exchanges(most)
        return [(self._option(move), chance) for move, chance in self._moves[:most]]

    def wishes(self, play: Play) -> list[tuple[Play, float]]:
        """A play of the Mah Jong with each wish, best first."""
        after = self._after(self._position, to_steps(self._view, play)[1][0])
        wishes = self._consider(after) if after["phase"][0] == WISH else [(0, 1.0)]
        return [(Play(play.cards, play.phoenix, wish or None), chance) for wish, chance in wishes]

    def worlds(self, many: int, seed: int) -> Rounds:
        """Deals of the unseen cards that agree with all that the seat knows, the likelier ones more often."""
        worlds = self._position.repeat(many)
        worlds["random"] = np.random.default_rng(seed).integers(1 << 64, size=many, dtype=np.uint64)
        deal_worlds(worlds, self._clues, move_buffer())
        return worlds

    def rollouts(self, options: Sequence[Option], worlds: int, seed: int) -> Outcomes:
        """How each legal option fares in the same worlds, with `strong` in every seat from then on."""
        games = np.tile(self.worlds(worlds, seed), (len(options), 1))
        worth = np.zeros(games.shape, np.float32)
        for row, option, out in zip(games, options, worth, strict=True):
            stake, moves = to_steps(self._view, option)
            row["calls"][:, 0] += stake
            roll_out(row, np.array(moves, np.int64), self._weights, self._desk, out)
        points, first = games["score"][..., 0] - games["score"][..., 1], games["first"]
        ours_out, theirs_out = (~games["hands"][..., team::2].any(axis=-1) for team in (0, 1))
        early = (games["hands"] != 0).sum(axis=-1) == 2
        return Outcomes(points, worth, first == 0, first, early * (ours_out.astype(np.int64) - theirs_out))

    @cached_property
    def _clues(self) -> Clues:
        return gather_clues(self._view, self._heads)

    def _option(self, move: int) -> Option:
        if self._phase == GRAND:
            return NoGrand()
        if self._phase == GIFT:
            return Gift((self._view.waiting[0] + move) % 4)
        if not move:
            return Pass() if self._phase == TURN else None
        return self.wishes(to_play(move))[0][0] if move & MAHJONG else to_play(move)

    def _exchanges(self, most: int) -> list[tuple[Option, float]]:
        """The network gives one card at a time, so this is a beam search, led by its greedy choice."""
        beam: list[tuple[tuple[int, ...], float, Rounds]] = [((), 1.0, self._position)]
        for _ in range(3):
            greedy, *others = [
                ((*cards, card), chance * share, position)
                for cards, chance, position in beam
                for card, share in self._consider(position)
            ]
            kept = [greedy, *sorted(others, key=lambda line: -line[1])][:most]
            beam = [(cards, chance, self._after(position, cards[-1])) for cards, chance, position in kept]
        return [(to_exchange(cards), chance) for cards, chance, _ in beam]

    @staticmethod
    def _after(position: Rounds, move: int) -> Rounds:
        after = position.copy()
        step_all(after, np.array([move], np.int64))
        return after

    def _consider(self, position: Rounds) -> list[tuple[int, float]]:
        return self._ranked(consider(position, self._weights, self._desk)[0])

    def _ranked(self, n: int) -> list[tuple[int, float]]:
        scores = self._desk.scores[:n].astype(np.float64)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        return [(int(self._desk.moves[i]), float(chances[i])) for i in np.argsort(-scores, kind="stable")]
