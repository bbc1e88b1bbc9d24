"""A ranking as people see it: every move with its numbers, and two of them compared."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from hanpan.coach.adviser import Option
from hanpan.coach.findings import Board, Comparison, Figures, Heading, RatedMove, Reason
from hanpan.coach.game_coach import GameCoach
from hanpan.coach.ranking import Ranking, ranking_of
from hanpan.core.samples import mean
from hanpan.core.trials import BATCH

_MEASURED_FIRST: Final = 3


def compare(
    coach: GameCoach,
    view: Any,
    legal: Sequence[Any],
    move: Sequence[Option] = (),
    others: Sequence[Option] = (),
) -> Comparison:
    """The `move`, or else the best one, beside the first of `others` that differs from it.

    Without one, a worse move is set beside the best, and any other beside one that a person would think of.
    With no more than a view, this is a hint.
    """
    return _compare(coach, ranking_of(coach, view, legal), move, others)


def _compare(
    coach: GameCoach, ranking: Ranking, move: Sequence[Option], others: Sequence[Option]
) -> Comparison:
    adviser = ranking.adviser
    own = adviser.listed(move[0]) if move else ranking.best
    rivals = [each for each in map(adviser.listed, others) if each != own]
    if not rivals:
        rivals = [ranking.best] if ranking.mark(own) in ("worse", "mistake") else ranking.alternatives(own)
    if not rivals:
        reason = Reason(None, (), adviser.why_alone(own))
        ranking.figure(own)
        return Comparison(_rated(coach, ranking, own), None, None, reason)
    other = rivals[0]
    is_behind = ranking.gap(other, own) is not None
    contrast = ranking.contrast(other, own) if is_behind else ranking.contrast(own, other)
    lead = contrast.gap and round(-contrast.gap.size if is_behind else contrast.gap.size, 1)
    return Comparison(
        _rated(coach, ranking, own), _rated(coach, ranking, other), lead, adviser.reason(contrast)
    )


def board(
    coach: GameCoach,
    view: Any,
    legal: Sequence[Any],
    move: Sequence[Option] = (),
    others: Sequence[Option] = (),
    *,
    played: Sequence[Option] = (),
    cards: Sequence[str] = (),
    steps: int = 10**6,
    whole: bool = True,
) -> Board:
    """As far as so many more steps of work have come. With none, it is what the network says at once.

    The move that was `played` is compared unless another is named. Selected `cards` stand for one of
    `others`. Unless `whole`, only the best move is listed.
    """
    ranking = ranking_of(coach, view, legal)
    adviser, comparison, unseen, done = ranking.adviser, None, None, False
    others = [*others, *adviser.made_of(cards)[:1]]
    moves = list(dict.fromkeys([*adviser.moves, *map(adviser.listed, (*played, *move, *others))]))
    with ranking.within(steps * adviser.step_work):
        comparison = _compare(coach, ranking, move or played, others)
        if whole:
            _measure(ranking, moves)
        done = True
    if whole and steps:
        unseen = ranking.unseen
    advised = [ranking.best] if ranking.is_chosen else []
    made = list(map(adviser.listed, played))
    listed = _in_order(ranking, moves) if whole else advised
    rated = [replace(_rated(coach, ranking, each), played=each in made) for each in listed]
    return Board(
        scene=coach.scene(view),
        headings=tuple(Heading(column.name, column.is_chance) for column in adviser.columns()),
        moves=tuple(rated),
        comparison=comparison,
        groups=adviser.groups(ranking.best) if whole and advised else (),
        unseen=unseen,
        done=done,
    )


def _measure(ranking: Ranking, moves: list[Option]) -> None:
    """The likeliest first, then a first look at all, and then the rest from the top down."""
    for move in _in_order(ranking, moves)[:_MEASURED_FIRST]:
        ranking.figure(move)
    for move in moves:
        ranking.trials.samples(move, 1)
    for move in _in_order(ranking, moves):
        ranking.figure(move)


def _leader(ranking: Ranking) -> Option:
    return ranking.best if ranking.is_chosen else ranking.adviser.moves[0]


def _in_order(ranking: Ranking, moves: list[Option]) -> list[Option]:
    """While the search goes on, the network's order stands, since a few worlds would only shuffle it."""
    if not ranking.is_chosen:
        return moves

    def place(move: Option) -> tuple[bool, bool, float]:
        if ranking.is_measured(move):
            return move != ranking.best, False, ranking.cost(move).gap.size
        if not (batches := _common(ranking, move)):
            return move != ranking.best, True, 0.0
        size, noise = ranking.trials.gap(ranking.best, move, batches)
        return move != ranking.best, False, max(size, 0) + noise

    return sorted(moves, key=place)


def _common(ranking: Ranking, move: Option) -> int:
    return min(ranking.trials.played(move), ranking.trials.played(_leader(ranking)))


def _rated(coach: GameCoach, ranking: Ranking, move: Option) -> RatedMove:
    adviser, trials, shown = ranking.adviser, ranking.trials, coach.show(ranking.adviser.view, move)
    measures = ["worth", *(column.measure for column in adviser.columns())]
    if ranking.has_figures(move):
        (gap, batches), mark = ranking.cost(move), ranking.mark(move)
        value, *figures = (ranking.figure(move, measure) for measure in measures)
    elif batches := _common(ranking, move):
        leader = _leader(ranking)
        gap, mark = trials.gap(leader, move, batches), None
        value = mean(trials.samples(leader, trials.played(leader))) - gap.size
        figures = [mean(trials.samples(move, batches, measure)) for measure in measures[1:]]
    else:
        return RatedMove(shown, None, None)
    worlds, noise = batches * BATCH * adviser.worlds_a_sample, gap.noise * (move != _leader(ranking))
    value, cost, noise = (round(each, 1) + 0.0 for each in (value, gap.size, noise))
    return RatedMove(
        shown, mark, Figures(value, cost, noise, worlds, tuple(round(each, 2) for each in figures))
    )
