"""How many deals it takes to put two players in the right order: in a set, and in ordinary rounds.

Bots of known strength play the same deals from the same seat, as people do in a set. Sets of each length are
drawn from those deals. For ordinary rounds, each player's deals are drawn apart.
"""

import argparse
import time
from itertools import count
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hanpan.core.spec import GameSpec, Level
from hanpan.games import GAMES
from hanpan.service.sets.terms import Terms
from hanpan.table.due import Due
from hanpan.table.question import question_for
from hanpan.table.setup import Chair
from hanpan.table.unattended import play_on, unattended_table

PLAYERS: dict[str, tuple[Level, ...]] = {
    "strong": ("strong",),
    "mixed": ("strong", "casual"),
    "casual": ("casual",),
    "beginner": ("beginner",),
}
"""From the strongest down. Each move is that of one of these levels, drawn evenly."""
PAIRS = [("strong", "beginner"), ("strong", "casual"), ("casual", "beginner"), ("strong", "mixed")]
RIGHT, DRAWS, LONGEST = 0.9, 20_000, 2000


def score(terms: Terms, player: str) -> int:
    """Higher is better."""
    state, rng = terms.cards(1).replay(), Random(f"{terms.seed} {player}")
    chairs = terms.chairs(Chair(player=player, level=terms.spec.usual_level))
    table = unattended_table(terms.spec, state, chairs, rounds=1, seed=terms.seed)

    def choose(due: Due) -> Any:
        question = question_for(table, due)
        if question and due.seat == terms.seat:
            question = question._replace(level=rng.choice(PLAYERS[player]), seed=str(rng.random()))
        return question and question.answer()

    for _ in play_on(table, choose, rng):
        pass
    coach = terms.spec.coach()
    return coach.result(state.points[0], terms.seat) * (-1 if coach.lowest_wins else 1)


def shares_right(better: NDArray[Any], worse: NDArray[Any], same_deals: bool) -> list[float]:
    """By length, how often the better player's total is ahead, until that reaches `RIGHT`. A tie is half."""
    rng, lead, shares = np.random.default_rng(0), np.zeros(DRAWS), []
    for length in count(1):
        own, other = rng.integers(len(better), size=(2, DRAWS))
        lead += better[own] - worse[own if same_deals else other]
        shares.append(float(np.mean(np.sign(lead)) + 1) / 2)
        if length >= 12 and (shares[-1] >= RIGHT or length == LONGEST):
            break
    return shares


def needed(shares: list[float]) -> str:
    return next((str(length) for length, share in enumerate(shares, 1) if share >= RIGHT), f"over {LONGEST}")


def study(spec: GameSpec, deals: int, seed: str) -> None:
    state, started = spec.game.start(), time.process_time()
    levels = (spec.usual_level,) * state.players
    sets = [
        Terms(
            version=2, game=spec.name, options=state.options, levels=levels, weights="", seed=f"{seed} {deal}"
        )
        for deal in range(deals)
    ]
    scores = {player: np.array([score(terms, player) for terms in sets]) for player in PLAYERS}
    seconds = time.process_time() - started
    print(f"{spec.name}, weights {spec.weights()}: {deals} deals, {seconds:.0f} CPU-seconds")
    print("| Players | Gap a deal | Deals of a set | Ordinary rounds | Right after 4 deals | After 12 |")
    for better, worse in PAIRS:
        gaps = scores[better] - scores[worse]
        in_set, apart = (shares_right(scores[better], scores[worse], same) for same in (True, False))
        gap = f"{gaps.mean():.1f} ±{1.96 * gaps.std() / deals**0.5:.1f}"
        cells = (
            f"{better}, {worse}",
            gap,
            needed(in_set),
            needed(apart),
            f"{in_set[3]:.0%}",
            f"{in_set[11]:.0%}",
        )
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", default="0")
    arguments = parser.parse_args()
    study(GAMES[arguments.game], arguments.deals, arguments.seed)


if __name__ == "__main__":
    main()
