"""`beginner` errs as newcomers do: it is far better than chance, and clearly worse than `casual`."""

from random import Random

from hanpan.bots import make_bot
from hanpan.parade import Card
from hanpan.parade import Play as ParadePlay
from hanpan.parade.rules.position import position as parade_position
from hanpan.tichu import Pass, Play
from hanpan.tichu.rules.position import position


def moves(game, level, state, seat):
    return [
        make_bot(game, level, Random(seed)).act(state.view(seat), state.legal(seat)) for seed in range(20)
    ]


def test_it_stands_between_random_and_casual(hanpan):
    for weaker, stronger in [("random", "beginner"), ("beginner", "casual")]:
        (tichu,) = hanpan("arena", "tichu", stronger, weaker, "--deals", 15, "--json").lines
        (parade,) = hanpan("arena", "parade", stronger, weaker, "--deals", 40, "--json").lines
        assert tichu["margin"] > 15
        assert parade["win_share"][0] > 0.55


def test_in_tichu_it_breaks_up_a_straight_to_beat_a_card():
    state = position(["4r 9g", "5r 6g 7b 8s 9r", "2r 3g", "2g 3b"])
    state.apply(0, Play.of("4r"))
    assert moves("tichu", "beginner", state, 1).count(Play.of("5r")) > 5


def test_in_tichu_it_lets_a_partners_high_card_stand():
    state = position(["Qr 9g", "5r 6g", "Ar 3g 4b 7s 7g 8b", "2g 3b"])
    state.apply(0, Play.of("Qr"))
    state.apply(1, Pass())
    assert set(moves("tichu", "beginner", state, 2)) == {Pass()}


def test_in_parade_it_spends_its_safest_card_first():
    state = parade_position(["r4 g6 b10 k5 p7", "y1 y2 y3 y4 y5"], "r9 g3 p8")
    assert {move.card for move in moves("parade", "beginner", state, 0)} == {"b10"}
    assert moves("parade", "casual", state, 0)[0] == ParadePlay(Card("r4"))
