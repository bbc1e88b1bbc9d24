"""How often the review finds one bad move planted in `strong` play. `blunders.py` says what is bad."""

from dataclasses import replace
from functools import partial
from random import Random
from statistics import mean, median
from typing import Any

from benchmarks.blunders import BLUNDERS
from benchmarks.games import finished, new_record
from benchmarks.study import Row, run_trials, share, study_parser, timed
from hanpan.coach.review import review_round
from hanpan.coach.rounds import Turn, played_round
from hanpan.core.record import Move
from hanpan.games import GAMES


def trial(game: str, number: int) -> Row:
    rng, empty = Random(f"planted {game} {number}"), new_record(game, number)
    blunder, levels = BLUNDERS[game][number % len(BLUNDERS[game])], ["strong"] * empty.players
    chances: list[tuple[Turn, list[Any]]] = []
    while not chances:
        clean = finished(empty, levels, rng)
        turns = [turn for seat in range(empty.players) for turn in played_round(clean, 1, seat).turns]
        chances = [(turn, moves) for turn in turns if (moves := blunder(turn))]
    turn, moves = rng.choice(chances)
    seat, coach = turn.view.seat, GAMES[empty.game.name].coach()
    spoilt = replace(clean, moves=[*clean.moves[: turn.seq], Move(seat, rng.choice(moves))])
    review, seconds = timed(partial(review_round, coach, finished(spoilt, levels, rng), 1, seat))
    mistakes = [point.decision.seq for point in review.turning_points if point.verdict.kind == "mistake"]
    change = review.result - coach.result(clean.replay().points[0], seat)
    cost = change if coach.lowest_wins else -change
    return {"blunder": blunder.__name__, "found": turn.seq in mistakes, "cost": cost, "seconds": seconds}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("game", choices=BLUNDERS)
    parser.add_argument("--rounds", type=int, default=200)
    wanted = parser.parse_args()
    rows = run_trials(partial(trial, wanted.game), wanted.rounds, wanted)
    for name in [*dict.fromkeys(row["blunder"] for row in rows), "all"]:
        some = [row for row in rows if name in (row["blunder"], "all")]
        found, cost = sum(row["found"] for row in some), mean(row["cost"] for row in some)
        print(f"{name}: found {share(found, len(some))}; as the cards lay, it cost {cost:.0f} points")
    print(f"CPU-seconds a review: median {median(row['seconds'] for row in rows):.1f}")


if __name__ == "__main__":
    main()
