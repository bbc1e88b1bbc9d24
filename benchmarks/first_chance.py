"""Whether the stated chance of going out first comes true, by tenths.

It is taken at each turn on which the seat could call, as a hint states it, until somebody is out.
The rounds are fresh matches among `strong` bots, or those in the given records and logs.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.study import Row, run_trials, study_parser
from hanpan import DEALER, Record, load_records
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.tichu import TICHU, CallGrand, CallTichu
from hanpan.tichu.bots.analysis import Analysis


def statements(record: Record) -> Iterator[tuple[float, bool]]:
    """Each stated chance, and whether the seat then went out first."""
    state, stated = record.new_state(), list[tuple[int, float]]()
    for seat, action, *_ in record.moves:
        if seat != DEALER and not all(state.check(seat, call) for call in (CallGrand(), CallTichu())):
            view = state.view(seat)
            if not view.out:
                stated.append((seat, round(Analysis(view).first_chance, 2)))
        rounds = len(state.points)
        state.apply(seat, action)
        if len(state.points) > rounds:
            first = state.view(None).rounds[-1].out[0]
            yield from ((chance, each == first) for each, chance in stated)
            stated = []


def trial(number: int) -> Row:
    rng, state = Random(f"first chance {number}"), TICHU.start()
    moves = list(play_out(TICHU, state, [make_bot("tichu", "strong", rng)] * 4, rng))
    return {"rounds": len(state.points), "statements": list(statements(Record(TICHU, 4, moves=moves)))}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--matches", type=int, default=600)
    wanted = parser.parse_args()
    rows: list[Row] = [
        {"rounds": len(record.replay().points), "statements": list(statements(record))}
        for file in wanted.files
        for record in load_records(file)
    ] or run_trials(trial, wanted.matches, wanted)
    print(f"{sum(row['rounds'] for row in rows)} rounds\ntenth   statements  stated  came true")
    for tenth in range(10):
        some = [
            each for row in rows for each in row["statements"] if min(round(100 * each[0]) // 10, 9) == tenth
        ]
        if some:
            stated, true = (100 * mean(column) for column in zip(*some, strict=True))
            print(f"{10 * tenth:2}-{10 * tenth + 10:<3}  {len(some):10}  {stated:5.1f}%  {true:8.1f}%")


if __name__ == "__main__":
    main()
