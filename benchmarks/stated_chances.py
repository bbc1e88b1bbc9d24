"""Whether the chances on the board come true, by tenths.

At a few decisions of each round, the move that was made is played out in as many worlds as the board gives
its best move. The rounds are fresh ones among `strong` bots, or those in the given records and logs.
High chances are rare in Parade, so there most decisions are skipped whose first worlds give a low one.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.games import finished, new_record
from benchmarks.study import Row, run_trials, study_parser
from hanpan import Record, load_records
from hanpan.coach.ranking import FOR_THE_BEST, Ranking
from hanpan.coach.rounds import Turn, played_round
from hanpan.core.game import AnyState
from hanpan.games import GAMES

EACH_SEAT = {"tichu": 2, "parade": 5}
LOW, LOW_KEPT = 0.4, 0.08


def what_happened(end: AnyState, seat: int) -> dict[str, float]:
    """By measure."""
    if not hasattr(view := end.view(None), "rounds"):
        return {"wins": (seat in end.winners) / len(end.winners)}
    out, double = view.rounds[-1].out, view.rounds[-1].double_win
    ours = (out[0] - seat) % 2 == 0
    firsts = {f"first-{offset}": out[0] == (seat + offset) % 4 for offset in range(4)}
    last = not double and seat not in out[:3]
    return {"our-double": double and ours, "their-double": double and not ours, "last-0": last, **firsts}


def stated_at(
    game: str, turn: Turn, happened: dict[str, float], rng: Random
) -> Iterator[tuple[str, float, float]]:
    ranking = Ranking(adviser := GAMES[game].coach().adviser(turn.view, turn.legal))
    played = adviser.listed(turn.played)
    if game == "parade" and mean(ranking.trials.samples(played, 1, "wins")) < LOW and rng.random() > LOW_KEPT:
        return
    for measure, name, is_chance in adviser.columns():
        if is_chance:
            samples = ranking.trials.samples(played, FOR_THE_BEST, measure)
            yield name.id.removeprefix("heading-"), mean(samples), float(happened[measure])


def statements(record: Record, round: int, rng: Random) -> list[tuple[str, float, float]]:
    """What was stated, its chance, and whether it came true."""
    game, found = record.game.name, list[tuple[str, float, float]]()
    for seat in range(record.players):
        _, turns, end = played_round(record, round, seat)
        turns = [turn for turn in turns if turn.had_a_choice(GAMES[game].coach())]
        for turn in rng.sample(turns, min(EACH_SEAT[game], len(turns))):
            found += stated_at(game, turn, what_happened(end, seat), rng)
    return found


def trial(game: str, seed: str, number: int) -> Row:
    rng, empty = Random(f"stated chances {seed} {number}"), new_record(game, number)
    return {"statements": statements(finished(empty, ["strong"] * empty.players, rng), 1, rng)}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", default="1")
    wanted = parser.parse_args()
    rows: list[Row] = [
        {"statements": statements(record, round + 1, Random(round))}
        for file in wanted.files
        for record in load_records(file)
        for round in range(len(record.replay().points))
    ] or run_trials(partial(trial, wanted.game, wanted.seed), wanted.rounds, wanted)
    groups = defaultdict(list)
    for name, chance, true in (each for row in rows for each in row["statements"]):
        tenth = 10 * min(int(10 * chance), 9)
        for group in (name, f"{tenth:2}-{tenth + 10}%"):
            groups[group].append((chance, true))
    print(f"{len(rows)} rounds\n{'':14}statements  stated  came true")
    for group, some in sorted(groups.items()):
        stated, came = (100 * mean(column) for column in zip(*some, strict=True))
        print(f"{group:14}{len(some):10}  {stated:5.1f}%  {came:8.1f}%")


if __name__ == "__main__":
    main()
