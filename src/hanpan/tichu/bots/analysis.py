"""What the network makes of one seat's view. The bots and the coach both ask here."""

import math
from array import array
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from hanpan.kernels.run import resident
from hanpan.kernels.seeds import random_words
from hanpan.tichu import CallGrand, CallTichu, Gift, NoGrand, Pass, Play, TichuAction, TichuView
from hanpan.tichu.bots.clues import gather_clues
from hanpan.tichu.bots.convert import by_odd_and_even, to_exchange, to_play, to_position, to_steps
from hanpan.tichu.bots.kernel.cards import DECK, MAHJONG
from hanpan.tichu.bots.kernel.endgame import UNSOLVED, EndgameSpace, solve
from hanpan.tichu.bots.kernel.round import GIFT, GIVE, GRAND, NOBODY, TURN, WISH, Round, Rounds
from hanpan.tichu.bots.net.network import FIRST
from hanpan.tichu.bots.net.player import Rating, rate
from hanpan.tichu.bots.net.weights import (
    HANDS,
    SCRATCH,
    SHIPPED,
    load_hand_weights,
    load_rollout_weights,
    load_weights,
)
from hanpan.tichu.bots.net.worlds import deal_worlds, roll_out

Option = TichuAction | None
"""Out of turn, `None` is to hold a bomb back."""

SWEEPS = 8  # In dealing a world, each unknown card is offered for a swap about twice as often.
_ENDGAME_STEPS = 100_000
_ENDGAME_SPACE = resident(EndgameSpace())


class Outcome(NamedTuple):
    """How the round ended in one world."""

    worth: float
    """`points` as the match score makes them count. Early in a match the two are close."""
    points: int
    """The seat's team's points in the round, less the other team's."""
    cards: int
    """The part of `points` that comes from the cards' values: 0 after a double win."""
    first_out: int
    """Who went out first, in seats after this one: 2 is its partner."""
    double: int
    """1 for a double win of the seat's team, -1 for one of the other team, and otherwise 0."""
    last: int | None
    """Who was left with cards, unless there was a double win."""
    leader: int | None
    """Who next had the lead, unless the round ended first."""


class Analysis:
    """Of a seat's view in a round that is being played."""

    def __init__(
        self,
        view: TichuView,
        conventions: bool = True,
        caution: float = 0.0,
        network: Path = SHIPPED,
        hands: Path = HANDS,
    ) -> None:
        """`conventions` is whether the seat's team follows them. `caution` is added to its `call_bar`.

        `hands` is the file of the network that guesses hands, for dealing worlds.
        """
        self._view, self._conventions, self._network, self._hands = view, conventions, network, hands
        self._position = to_position(view)
        # In a prepared position the exchange may be unknown, and there is then nothing to read from it.
        knows_exchange = view.phase in ("grand", "exchange") or view.received
        self._position.unconventional = 0b1010 if conventions and knows_exchange else 0b1111
        self._position.caution[0][:] = caution, caution
        self._rating = self._rate_after(())
        self._phase, self._stake = self._rating.phase, self._rating.stake
        self.call_bar: float = self._rating.call_bar
        """The `first_chance` above which a call pays, at this match score."""

    @property
    def first_chance(self) -> float:
        """The chance that this seat goes out first, if all play as the network does.

        It is learned where a seat decides, and is rougher for a seat that has no move to make.
        """
        if self._view.out:
            return float(self._view.out[0] == self._view.seat)
        return 1 / (1 + math.exp(-self._rating.heads[FIRST]))

    @property
    def call(self) -> CallGrand | CallTichu | None:
        """The call that is open to the seat, if it seems worth making."""
        if not self._stake or self.first_chance <= self.call_bar:
            return None
        return CallGrand() if self._stake == 200 else CallTichu()

    def best(self) -> Option:
        """What `strong` does."""
        if self._exact_move is not None:
            return self._option(self._exact_move)
        option = self.preferences(1)[0][0]
        # A call that is worth making waits for the last moment.
        return (self.call or option) if isinstance(option, Play | NoGrand) else option

    @property
    def is_solved(self) -> bool:
        """Whether `best` is proven: only two seats hold cards, and every line has been tried."""
        return self._exact_move is not None

    def preferences(self, most: int = 8) -> list[tuple[Option, float]]:
        """The moves that the network likes most, best first, each with its chance of choosing it.

        Calls are apart, in `call`. A Mah Jong comes with its best wish. No move hurts the partner.
        """
        if self._phase == GIVE:
            return self._exchanges(most)
        return [(self._option(move), chance) for move, chance in _ranked(self._rating)[:most]]

    def wishes(self, play: Play) -> list[tuple[Play, float]]:
        """A play of the Mah Jong with each wish, best first."""
        after = self._rate_after(to_steps(self._view, play)[1][:1])
        wishes = _ranked(after) if after.phase == WISH else [(0, 1.0)]
        return [(Play(play.cards, play.phoenix, wish or None), chance) for wish, chance in wishes]

    def worlds(self, many: int, seed: int) -> Rounds:
        """Deals of the unseen cards that agree with all that the seat knows, the likelier ones more often."""
        worlds = (Round * many)()
        seeds = array("Q", random_words(seed, many))
        weights = load_hand_weights(self._hands)
        deal_worlds(self._position, *self._clues, SWEEPS, seeds, weights, SCRATCH, worlds)
        return worlds

    def rollouts(self, options: Sequence[Option], worlds: int, seed: int) -> list[list[Outcome]]:
        """How each legal option fares in the same worlds, with `strong` in every seat from then on."""
        dealt = self.worlds(worlds, seed)
        return [self.roll_out(option, dealt) for option in options]

    def roll_out(self, option: Option, worlds: Rounds) -> list[Outcome]:
        games, (stake, moves) = type(worlds).from_buffer_copy(worlds), to_steps(self._view, option)
        worths, leaders = array("f", [0] * len(games)), array("q", [0] * len(games))
        roll_out(
            games, stake, array("q", moves), load_rollout_weights(self._network), SCRATCH, worths, leaders
        )
        return [_outcome(*each, self._view) for each in zip(games, worths, leaders, strict=True)]

    @property
    def knows_all_hands(self) -> bool:
        """Only two seats hold cards, and the position leaves none out, as a prepared one may."""
        return len(self._view.out) == 2 and sum(self._position.hands) | sum(self._position.played) == DECK

    def exact_outcome(self, option: Option) -> Outcome | None:
        """Where it `knows_all_hands`: after the best play by both seats, if that can be found in time."""
        game, moves = self._position, array("q", to_steps(self._view, option)[1])
        place, value = solve(game, moves[:-1], moves[-1:], 10 * _ENDGAME_STEPS, _ENDGAME_SPACE)
        if place == UNSOLVED:
            return None
        lead, goes_out = divmod(value, 2)
        last = (1 if game.hands[1] else 3) if goes_out else 0
        return Outcome(lead, lead, lead - _bets(game), game.first, 0, last, None)

    @cached_property
    def _exact_move(self) -> int | None:
        """Of the moves that score the most against any defence, the one that the network likes best."""
        if not self.knows_all_hands or self._phase != TURN or self._position.hands[0] & MAHJONG:
            return None
        moves = array("q", [move for move, _ in _ranked(self._rating)])
        place, _ = solve(self._position, array("q"), moves, _ENDGAME_STEPS, _ENDGAME_SPACE)
        return None if place == UNSOLVED else moves[place]

    @cached_property
    def _clues(self) -> tuple["array[int]", "array[int]"]:
        return gather_clues(self._view)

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
        beam: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
        for _ in range(3):
            greedy, *others = [
                ((*cards, card), chance * share)
                for cards, chance in beam
                for card, share in _ranked(self._rate_after(cards) if cards else self._rating)
            ]
            beam = [greedy, *sorted(others, key=lambda line: -line[1])][:most]
        chances: dict[Option, float] = {}
        for cards, chance in beam:
            exchange = (
                by_odd_and_even(self._view, to_exchange(cards)) if self._conventions else to_exchange(cards)
            )
            chances[exchange] = chances.get(exchange, 0.0) + chance
        return list(chances.items())

    def _rate_after(self, moves: Sequence[int]) -> Rating:
        rating, weights = Rating(), load_weights(self._network)
        rate(Round.from_buffer_copy(self._position), array("q", moves), weights, SCRATCH, rating)
        return rating


def _ranked(rating: Rating) -> list[tuple[int, float]]:
    """The moves, best first, each with the chance that the network chooses it."""
    scores = rating.scores[: rating.size]
    peak = max(scores)
    ranked = sorted(zip(rating.moves[: rating.size], scores, strict=True), key=lambda pair: -pair[1])
    total = sum(math.exp(score - peak) for score in scores)
    return [(move, math.exp(score - peak) / total) for move, score in ranked]


def _bets(game: Round) -> int:
    """What the calls add to team 0's lead, once somebody is out."""
    return int(sum((-1) ** (seat + (seat != game.first)) * stake for seat, stake in enumerate(game.calls)))


def _outcome(game: Round, worth: float, leader: int, view: TichuView) -> Outcome:
    holding = [seat for seat in range(4) if game.hands[seat]]
    double = 1 if holding == [1, 3] else -1 if holding == [0, 2] else 0
    extra = double * (view.double_win_points - 200)  # the kernel scores by the book
    last = None if double else holding[0]
    points = game.score[0] - game.score[1] + extra
    cards, next_leader = 0 if double else points - _bets(game), None if leader == NOBODY else leader
    return Outcome(worth + extra, points, cards, game.first, double, last, next_leader)
