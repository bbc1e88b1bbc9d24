"""Play, get a hint and review a round in each game, without the packages that a browser lacks."""

# ruff: noqa: E402
import sys
from random import Random

sys.modules.update(dict.fromkeys(["llvmlite", "numba", "numpy", "orjson", "pydantic", "safetensors"]))

from hanpan import DEALER, Record
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.coach.board import compare
from hanpan.coach.review import review_round
from hanpan.games import GAMES
from hanpan.tichu.bots import expert
from hanpan.tichu.coach import adviser

adviser.SEARCH_WORK, adviser.MOST_WORK, expert.WORK = 1000, 1000, 1000

for name, spec in GAMES.items():
    rng, record = Random(0), Record(spec.game, 4)
    bots = [make_bot(name, level, rng) for level in ("strong", "expert", "strong", "strong")]
    record.moves += play_out(spec.game, record.new_state(), bots, rng, rounds=1)
    state = record.new_state()
    state.apply(DEALER, record.moves[0].action)
    seat = state.waiting[0]
    assert compare(spec.coach(), state.view(seat), state.legal(seat)).reason.in_full
    assert review_round(spec.coach(), record, 1, 0).moves
    print(f"{name}: played, hinted, reviewed")
