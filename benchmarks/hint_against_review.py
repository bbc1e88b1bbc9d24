"""How often a hint's move is a mistake.

The review takes its better move from the hint, so by itself it can never fault one. This therefore also
gives a second opinion that knows nothing of the hint: the other likely moves are tried in new worlds, and the
best of them is held to the review's bar.
"""

import secrets
from functools import partial

from benchmarks.sampled_decisions import sampled_decision
from benchmarks.study import Row, run_trials, share, study_parser
from hanpan.coach.verdict import clear_lead, judge
from hanpan.games import GAMES

WORLDS = 128


def trial(game: str, seed: str, number: int) -> Row:
    coach, turn = GAMES[game].coach(), sampled_decision(game, seed, number)
    adviser = coach.adviser(turn.view, turn.legal)
    move, rivals, beaten = adviser.best, adviser.rivals(adviser.best), False
    if rivals:
        worths = adviser.try_out(rivals, WORLDS)["worth"] if len(rivals) > 1 else [[0.0]]
        _, challenger = max(zip(map(sum, worths), rivals, strict=True), key=lambda pair: pair[0])
        beaten = clear_lead(adviser, challenger, move, adviser.least_loss) is not None
    verdict = judge(coach, turn.view, turn.legal, move)
    return {"review": bool(verdict and verdict.kind == "mistake"), "second opinion": beaten}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--hints", type=int, default=300)
    parser.add_argument("--seed", default=secrets.token_hex(4), help="by default a new one")
    wanted = parser.parse_args()
    rows = run_trials(partial(trial, wanted.game, wanted.seed), wanted.hints, wanted)
    print(f"seed {wanted.seed}")
    for judged_by in ("review", "second opinion"):
        print(f"a mistake by the {judged_by}: {share(sum(row[judged_by] for row in rows), len(rows))}")


if __name__ == "__main__":
    main()
