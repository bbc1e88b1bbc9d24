"""How far one Tichu network leads another, in points a round over duplicate deals.

The first two margins are from the kernel, where every seat follows the signals and no endgame is solved.
The third is between two teams of a `strong` and a `casual`, as the arena plays them.
"""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from random import Random
from typing import Final

from benchmarks.study import Row, run_trials, study_parser
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.tichu import TICHU
from hanpan.tichu.bots.net.weights import SHIPPED, load_rollout_weights
from hanpan.tichu.bots.strong import Strong
from hanpan.tichu.bots.training.cores import all_cores
from hanpan.tichu.bots.training.measure import Margin, compare

FIXED: Final = Path(__file__).parents[1] / "tests" / "samples" / "tichu-weights-2.safetensors"
"""The network of 7826fc8."""


def add_networks(parser: ArgumentParser) -> None:
    parser.add_argument(
        "network", nargs="?", type=Path, default=SHIPPED, help="the default is the shipped one"
    )
    parser.add_argument("--rival", type=Path, default=FIXED, help="the default is that of 7826fc8")
    parser.add_argument("--seed", type=int, default=0)


def strong(network: Path, rng: Random) -> Strong:
    bot = Strong(rng)
    bot.network = network
    return bot


def with_casual(ours: Path, theirs: Path, seed: int, number: int) -> Row:
    leads = []
    for even, odd in ((ours, theirs), (theirs, ours)):
        rng, state = Random(f"casual {seed} {number}"), TICHU.start()
        bots = [strong(even, rng), strong(odd, rng), *(make_bot("tichu", "casual", rng) for _ in range(2))]
        for _ in play_out(TICHU, state, bots, Random(f"deal {seed} {number}"), rounds=1):
            pass
        leads.append(state.points[0][0] - state.points[0][1])
    return {"lead": (leads[0] - leads[1]) / 2}


def main() -> None:
    parser = study_parser(__doc__)
    add_networks(parser)
    parser.add_argument("--deals", type=int, default=16_000, help="in the kernel")
    parser.add_argument("--casual-deals", type=int, default=0)
    wanted = parser.parse_args()
    ours, theirs = load_rollout_weights(wanted.network), load_rollout_weights(wanted.rival)
    with all_cores(native=wanted.deals > 50_000) as pool:
        for name, partner in (("itself", ours), ("the rival", theirs)) if wanted.deals else ():
            margin = compare((ours, partner), (theirs, theirs), wanted.deals, wanted.seed, pool)
            print(f"With {name} as partner: {margin}", flush=True)
    if wanted.casual_deals:
        trial = partial(with_casual, wanted.network, wanted.rival, wanted.seed)
        rows = run_trials(trial, wanted.casual_deals, wanted)
        print(f"Each with `casual` as partner: {Margin.of([row['lead'] for row in rows])}")


if __name__ == "__main__":
    main()
