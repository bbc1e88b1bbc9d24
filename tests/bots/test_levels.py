import subprocess
import sys
from random import Random

import pytest

from hanpan import DEALER, Unreadable
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.games import GAMES
from tests.support.play import random_moves, reshuffled


def test_the_quick_levels_load_no_numpy_or_numba():
    program = (
        "import sys; from hanpan.bots.levels import warm_up\n"
        "[warm_up(game, level) for game in ('tichu', 'parade') for level in ('random', 'casual')]\n"
        "print({'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


@pytest.mark.parametrize("name", ["exec:true", "os:system", "casual_plan", "Casual", ""])
def test_only_the_levels_can_be_named(name):
    with pytest.raises(Unreadable, match="unknown_level"):
        make_bot("tichu", name)


@pytest.mark.parametrize("level", ["random", "beginner", "casual"])
@pytest.mark.parametrize("options", [{"target": 500}, {"target": 500, "one_call_per_team": True}])
def test_a_tichu_match_is_played_to_its_end(level, options):
    game, rng = GAMES["tichu"].game, Random(1)
    state = game.start(**options)
    list(play_out(game, state, [make_bot("tichu", level, rng)] * 4, rng))
    assert max(state.totals) >= 500


@pytest.mark.parametrize(
    ("name", "level", "games"),
    [
        ("tichu", "random", 1),
        ("tichu", "beginner", 1),
        ("tichu", "casual", 4),
        ("parade", "casual", 2),
        ("parade", "strong", 1),
    ],
)
def test_cards_that_a_seat_cannot_see_do_not_change_its_move(name, level, games):
    game, rng = GAMES[name].game, Random(2)

    def move(state, seat):
        bot = make_bot(name, level, Random(3))
        return (bot.act if seat in state.waiting else bot.interrupt)(state.view(seat), state.legal(seat))

    for _ in range(games):
        state = game.start()
        for seat, _ in random_moves(game, state, rng):
            if seat != DEALER:
                chosen = move(state, seat)
                assert chosen == move(reshuffled(state, seat, rng), seat)
                assert chosen is None or state.check(seat, chosen) is None
