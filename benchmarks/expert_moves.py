"""How many of `expert`'s own moves the review calls mistakes.

Forced moves are not counted, and every mistake is, also one beyond a round's three turning points.
"""

from functools import partial
from random import Random

from benchmarks.games import finished, new_record
from benchmarks.study import Row, run_trials, share, study_parser
from hanpan.coach.rounds import Turn, played_round
from hanpan.coach.verdict import judge
from hanpan.games import GAMES
from hanpan.tichu import CallTichu


def _had_a_choice(turn: Turn) -> bool:
    """A pass is forced even if the seat could have called first."""
    return len(turn.legal) > 2 or (
        len(turn.legal) == 2 and (turn.played.do != "pass" or CallTichu() not in turn.legal)
    )


def trial(game: str, number: int) -> Row:
    empty = new_record(game, number)
    record = finished(empty, ["expert", *["strong"] * (empty.players - 1)], Random(f"expert {game} {number}"))
    turns = filter(_had_a_choice, played_round(record, 1, 0).turns)
    verdicts = [judge(GAMES[record.game.name].coach(), turn.view, turn.legal, turn.played) for turn in turns]
    return {"kinds": [verdict and verdict.kind for verdict in verdicts]}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=200)
    wanted = parser.parse_args()
    rows = run_trials(partial(trial, wanted.game), wanted.rounds, wanted)
    kinds = [kind for row in rows for kind in row["kinds"]]
    print(f"mistakes: {share(kinds.count('mistake'), len(kinds))}")
    print(f"good finds: {share(kinds.count('good'), len(kinds))}")


if __name__ == "__main__":
    main()
