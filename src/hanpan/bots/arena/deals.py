"""Playing a contest's deals. All chance comes from the seed and the deal's number, never from the worker."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from hanpan.bots.arena.external import ExternalBot, Fault, FaultKind, external_bot
from hanpan.bots.levels import warm_up
from hanpan.bots.play_out import play_out
from hanpan.core.bot import Bot
from hanpan.core.game import AnyState
from hanpan.core.record import Record
from hanpan.core.refusal import Refusal
from hanpan.core.spec import GameSpec

LONGEST_MATCH = 100  # rounds: bots that keep losing calls would never reach the target


@dataclass(frozen=True)
class Contest:
    spec: GameSpec
    bots: tuple[str, ...]
    """One a side: a team where there are teams, and otherwise a seat."""
    games: int
    """Each deal is played once for each rotation of the sides."""
    seed: int = 0
    whole_matches: bool = False
    seconds: float = 10.0
    keep_records: bool = False

    @property
    def players(self) -> int:
        return max(len(self.bots), self.spec.game.players[0])

    @property
    def deals(self) -> int:
        return -(-self.games // len(self.bots))


@dataclass
class Tally:
    """What one bot did. Tallies add up over games."""

    counts: Counter[str] = field(default_factory=Counter)
    wins: float = 0.0
    seconds: float = 0.0
    fallbacks: Counter[FaultKind] = field(default_factory=Counter)
    first_causes: dict[FaultKind, tuple[int, Refusal]] = field(default_factory=dict)
    """For each kind of fault, the deal in which it first happened, and why."""

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.wins += other.wins
        self.seconds += other.seconds
        self.fallbacks.update(other.fallbacks)
        self.first_causes = other.first_causes | self.first_causes


@dataclass
class DealResult:
    number: int
    tallies: list[Tally]
    leads: list[int] = field(default_factory=list)
    """For each game, by how much the first bot beat its nearest rival; below 0, by how much it lost."""
    records: list[str] = field(default_factory=list)
    retired: dict[int, Fault] = field(default_factory=dict)


class _Timed(Bot):
    """Counts the real choices that a bot makes, and the time that they take."""

    def __init__(self, bot: Bot, tally: Tally) -> None:
        self._bot, self._tally = bot, tally
        self._clock: Callable[[], float] = (
            time.perf_counter if isinstance(bot, ExternalBot) else time.process_time
        )

    def act(self, view: Any, legal: Sequence[Any]) -> Any:
        start = self._clock()
        action = self._bot.act(view, legal)
        self._tally.seconds += self._clock() - start
        self._tally.counts["choices"] += len(legal) > 1
        return action

    def interrupt(self, view: Any, legal: Sequence[Any]) -> Any | None:
        return self._bot.interrupt(view, legal)


def play_deals(contest: Contest, numbers: range, retired: Mapping[int, Fault]) -> Iterator[DealResult]:
    spec, sides = contest.spec, len(contest.bots)
    for level in set(contest.bots).intersection(spec.levels):
        warm_up(spec.name, level)
    # Partners get a process each, so that neither can know the other's cards.
    external = {
        chair: external_bot(name, spec, contest.seconds, retired.get(chair))
        for chair in range(contest.players)
        if (name := contest.bots[chair % sides]) not in spec.levels
    }
    try:
        for number in numbers:
            result = DealResult(number, [Tally() for _ in contest.bots])
            for rotation in range(min(sides, contest.games - number * sides)):
                _play_game(contest, external, rotation, result)
            result.retired = {chair: bot.retired for chair, bot in external.items() if bot.retired}
            yield result
    finally:
        for bot in external.values():
            bot.close()


def play_batch(contest: Contest, numbers: range, retired: Mapping[int, Fault]) -> list[DealResult]:
    return list(play_deals(contest, numbers, retired))


def _play_game(
    contest: Contest, external: Mapping[int, ExternalBot], rotation: int, result: DealResult
) -> None:
    """The bot of chair `c` plays for side `c % sides`, and sits in seat `c + rotation`."""
    game, sides = contest.spec.game, len(contest.bots)
    state = game.start(contest.players)
    chairs = [(seat - rotation) % state.players for seat in range(state.players)]
    bots: list[Bot] = []
    for seat, chair in enumerate(chairs):
        rng = Random(f"bot {contest.seed} {result.number} {seat}")
        if chair in external:
            external[chair].begin(state.check, rng)
        bot = external.get(chair) or contest.spec.bot(contest.bots[chair % sides], rng)
        bots.append(_Timed(bot, result.tallies[chair % sides]))

    dealer = Random(f"dealer {contest.seed} {result.number}")
    moves = list(play_out(game, state, bots, dealer, LONGEST_MATCH if contest.whole_matches else 1))

    for side, tally in enumerate(result.tallies):
        _count(contest.spec, tally, state, (side + rotation) % sides, sides)
    result.leads.append(_lead(state, rotation, sides))
    for chair, bot in external.items():
        bot.end()
        for kind, cause in bot.faults:
            result.tallies[chair % sides].fallbacks[kind] += 1
            result.tallies[chair % sides].first_causes.setdefault(kind, (result.number, cause))
    if contest.keep_records:
        names = [contest.bots[chair % sides] for chair in chairs]
        result.records.append(Record(game, state.players, state.options, moves, names).dumps())


def _totals(state: AnyState) -> list[int]:
    return [sum(points) for points in zip(*state.points, strict=True)]


def _winning_sides(state: AnyState, sides: int) -> set[int]:
    """A match that was cut short goes to the team ahead."""
    totals = _totals(state)
    return {seat % sides for seat in state.winners} or {
        side for side, total in enumerate(totals) if total == max(totals)
    }


def _lead(state: AnyState, side: int, sides: int) -> int:
    totals, winners = _totals(state), _winning_sides(state, sides)
    if side not in winners:
        return -abs(totals[side] - totals[min(winners)])
    return min(abs(totals[side] - total) for other, total in enumerate(totals) if other != side)


def _count(spec: GameSpec, tally: Tally, state: AnyState, side: int, sides: int) -> None:
    tally.counts.update(games=1, rounds=len(state.points), points=_totals(state)[side])
    winners = _winning_sides(state, sides)
    tally.wins += (side in winners) / len(winners)
    tally.counts.update(spec.arena_counts(state, range(side, state.players, sides)))
