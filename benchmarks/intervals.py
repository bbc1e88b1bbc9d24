"""Whether the board's ranges are honest, against ten times as many fresh worlds.

At each sampled decision it takes the move that is listed second, and one other at random.
"""

from functools import partial
from random import Random
from statistics import median

from benchmarks.sampled_decisions import sampled_decision
from benchmarks.study import Row, run_trials, share, study_parser, timed
from hanpan.coach.board import board
from hanpan.coach.ranking import ranking_of
from hanpan.core.trials import Trials
from hanpan.games import GAMES

_FRESH = 10_000  # the number of a batch that no board reaches


def trial(game: str, seed: str, number: int) -> Row:
    turn, coach = sampled_decision(game, seed, number), GAMES[game].coach()
    _, seconds = timed(partial(board, coach, turn.view, turn.legal))
    ranking = ranking_of(coach, turn.view, turn.legal)
    adviser, gaps = ranking.adviser, []
    fresh = Trials(lambda move, batch: adviser.play_out(move, _FRESH + batch), 0)
    others = sorted((each for each in adviser.moves if each != ranking.best), key=ranking.cost)
    for move in [*others[:1], *Random(number).sample(others[1:], min(1, len(others[1:])))]:
        (size, noise), batches = ranking.cost(move)
        gaps.append((size, noise, fresh.gap(ranking.best, move, 10 * batches).size / adviser.least_loss))
    return {"gaps": gaps, "unit": adviser.least_loss, "seconds": seconds}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--seed", default="1")
    wanted = parser.parse_args()
    rows = run_trials(partial(trial, wanted.game, wanted.seed), wanted.positions, wanted)
    held = [
        abs(size - true * row["unit"]) <= 2 * noise + 1e-3
        for row in rows
        for size, noise, true in row["gaps"]
    ]
    print(f"Ranges that hold: {share(sum(held), len(held))}")
    faulted = sum(any(true <= -1 for *_, true in row["gaps"]) for row in rows)
    print(f"Positions where the fresh worlds make the best move a mistake: {share(faulted, len(rows))}")
    seconds = [row["seconds"] for row in rows]
    print(f"CPU-seconds for a whole board: median {median(seconds):.2f}, most {max(seconds):.1f}")


if __name__ == "__main__":
    main()
