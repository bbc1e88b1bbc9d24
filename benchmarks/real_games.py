"""Reviews every round in some records or logs, and says each turning point in both languages."""

from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.study import Row, run_trials, study_parser, timed
from hanpan import Record, load_records
from hanpan.bots.levels import warm_up
from hanpan.coach.review import review_round
from hanpan.core.words import LANGS
from hanpan.games import GAMES


def trial(rounds: list[tuple[Record, int]], number: int) -> Row:
    """The first pass through the rounds takes the seats in turn, and each further pass the next seat."""
    passes, place = divmod(number, len(rounds))
    record, round = rounds[place]
    review, seconds = timed(
        partial(
            review_round, GAMES[record.game.name].coach(), record, round, (place + passes) % record.players
        )
    )
    names = [str(seat) for seat in range(record.players)]
    points = [
        [point.verdict.kind, *(why.spoken(lang, names) for why in point.verdict.why for lang in LANGS)]
        for point in review.turning_points
    ]
    return {"seconds": seconds, "points": points}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seats", type=int, default=4, help="how many seats of each round")
    wanted = parser.parse_args()
    records = [record for file in wanted.files for record in load_records(file)]
    rounds = [(record, number + 1) for record in records for number in range(len(record.replay().points))]
    warm_up(records[0].game.name, "expert")
    rows = run_trials(partial(trial, rounds), len(rounds) * wanted.seats, wanted)
    kinds, seconds = [point[0] for row in rows for point in row["points"]], [row["seconds"] for row in rows]
    print(f"{len(rows)} reviews of {len(rounds)} rounds")
    print(f"{kinds.count('mistake')} mistakes, {kinds.count('good')} good finds")
    print(f"CPU-seconds a review: mean {mean(seconds):.1f}, most {max(seconds):.1f}")


if __name__ == "__main__":
    main()
