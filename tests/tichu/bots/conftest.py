import copy
from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.tichu import TICHU


@pytest.fixture(scope="session")
def positions():
    """Every (state, seat to act) of some rounds among `strong` and `random` bots."""
    rng, found = Random(1), []
    for levels in [["strong"] * 4] * 6 + [["strong", "random"] * 2] * 4:
        state = TICHU.start()
        for _ in play_out(TICHU, state, [make_bot("tichu", level, rng) for level in levels], rng, rounds=1):
            if state.waiting[0] != DEALER:
                found.append((copy.deepcopy(state), rng.choice(state.waiting)))
    return found
