"""The share of a Tichu network's decisions at which another move is better by 40 points or more.

The network of 7826fc8 plays the rounds and the worlds, which are dealt by a guesser of hands that learned
from its play. So a network and its rival are judged at the same decisions, against the same moves and in the
same worlds. Calls, the exchange and solved endgames are left out.
"""

import math
from functools import partial
from pathlib import Path
from random import Random
from typing import Final

from benchmarks.networks import FIXED, add_networks, strong
from benchmarks.study import Row, run_trials, share, study_parser
from hanpan import Record
from hanpan.bots.play_out import play_out
from hanpan.coach.rounds import played_round
from hanpan.core.samples import differences, mean, variance
from hanpan.tichu import TICHU, CallTichu, TichuView
from hanpan.tichu.bots.analysis import Analysis, Option
from hanpan.tichu.bots.training.measure import Margin

GROSS: Final = 40  # points
LIKELIEST: Final = 4  # moves of each network that are tried
BATCH, BATCHES, FRESH = 16, 6, 192  # worlds to find a better move in, and worlds to confirm it in


def worths_of(judge: Analysis, options: list[Option], worlds: int, rng: Random) -> dict[Option, list[float]]:
    outcomes = judge.rollouts(options, worlds, rng.getrandbits(64))
    return {option: [each.worth for each in row] for option, row in zip(options, outcomes, strict=True)}


def may_be_gross(better: list[float], chosen: list[float]) -> bool:
    gains = differences(better, chosen)
    return mean(gains) + 1.5 * math.sqrt(variance(gains) / len(gains)) >= GROSS


def gross_errors(judge: Analysis, chosen: list[Option], options: list[Option], rng: Random) -> list[bool]:
    """For each of the chosen moves, whether one of the options is far better."""
    suspects = [(move, other) for move in dict.fromkeys(chosen) for other in options if other != move]
    worths: dict[Option, list[float]] = {option: [] for option in options}
    for _ in range(BATCHES):
        still = [option for option in options if any(option in pair for pair in suspects)]
        for option, row in worths_of(judge, still, BATCH, rng).items():
            worths[option] += row
        suspects = [(move, other) for move, other in suspects if may_be_gross(worths[other], worths[move])]
        if not suspects:
            return [False] * len(chosen)
    best = dict(sorted(suspects, key=lambda pair: mean(worths[pair[1]])))
    fresh = worths_of(judge, list(dict.fromkeys([*best, *best.values()])), FRESH, rng)
    return [move in best and mean(differences(fresh[best[move]], fresh[move])) >= GROSS for move in chosen]


def errors_at(view: TichuView, networks: list[Path], rng: Random) -> list[bool] | None:
    """Whether each network errs, or `None` if there is no choice to judge."""
    judge = Analysis(view, network=FIXED, hands=FIXED.with_name("tichu-hands-1.safetensors"))
    liked = [[move for move, _ in Analysis(view, network=each).preferences(LIKELIEST)] for each in networks]
    if len(liked[0]) < 2 or judge.is_solved:
        return None
    options = list(dict.fromkeys(move for moves in liked for move in moves))
    return gross_errors(judge, [moves[0] for moves in liked], options, rng)


def trial(networks: list[Path], seed: int, number: int) -> Row:
    """The decisions of one seat in a fresh round."""
    rng = Random(f"gross errors {seed} {number}")
    moves = list(play_out(TICHU, TICHU.start(), [strong(FIXED, rng)] * 4, rng, rounds=1))
    turns = played_round(Record(TICHU, 4, moves=moves), 1, 0).turns
    views = [turn.view for turn in turns if turn.view.phase == "play" and turn.played != CallTichu()]
    return {"errors": [errors for view in views if (errors := errors_at(view, networks, rng))]}


def main() -> None:
    parser = study_parser(__doc__)
    add_networks(parser)
    parser.add_argument("--rounds", type=int, default=1000)
    wanted = parser.parse_args()
    rows = run_trials(partial(trial, [wanted.network, wanted.rival], wanted.seed), wanted.rounds, wanted)
    errors = [each for row in rows for each in row["errors"]]
    for place, name in enumerate(("The network", "Its rival")):
        print(f"{name}: {share(sum(each[place] for each in errors), len(errors))}")
    per_thousand = 1000 * len(rows) / len(errors)
    more = [per_thousand * sum(ours - theirs for ours, theirs in row["errors"]) for row in rows]
    print(f"The difference in 1,000 decisions: {Margin.of(more)}")


if __name__ == "__main__":
    main()
