"""A lesson may lay only a table that could arise by the rules."""

import pytest

from hanpan.games import GAMES
from hanpan.parade import PARADE
from hanpan.teach.lesson import lay_table
from hanpan.teach.material import MaterialError
from hanpan.tichu import TICHU
from tests.support.play import random_record

TABLES = {
    "tichu": {"hands": ["3r 4r", "5r", "6r", "mahjong"]},
    "parade": {"hands": ["k1 k2 k3 k4 k5", "p1 p2 p3 p4 p5"], "line": "g9 g8 r9 r8 b9 b8"},
}
FULL_HANDS = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "rgbs"]
SPECIALS = ("dog", "mahjong", "phoenix", "dragon")


@pytest.mark.parametrize(
    ("game", "change", "reason"),
    [
        ("tichu", {"wish": 8}, "only after the Mah Jong"),
        ("tichu", {"hands": ["3r", "", "4r", ""]}, "already over"),
        ("tichu", {"hands": ["", "3r", "4r", "5r"]}, "leader has no cards"),
        ("tichu", {"out": [1]}, "who are out"),
        ("tichu", {"totals": [60, 50]}, "multiple of 100"),
        ("tichu", {"totals": [1000, 200]}, "already won"),
        ("tichu", {"calls": [200, 0, 0, 0], "grand_tichu": False}, "without Grand Tichu"),
        ("tichu", {"hands": list(map(" ".join, zip(FULL_HANDS, SPECIALS, strict=True)))}, "first lead"),
        ("parade", {"collections": ["", "k0 p0 y0 r0 g0 b0"]}, "would have set off the last round"),
        ("parade", {"hands": ["k1 k2 k3 k4", "p1 p2 p3 p4"], "last_turns": 0}, "last round needs"),
        ("parade", {"hands": ["k1 k2 k3", "p1 p2 p3 p4 p5"]}, "five cards"),
        ("parade", {"line": "g9 g8"}, "too few cards"),
        ("parade", {"line": "g9 g8 r9 r8 b9 b8 g1"}, "1 would have taken the green 9"),
    ],
)
def test_an_impossible_table_is_refused_with_its_reason(game, change, reason):
    teaching = GAMES[game].teaching()
    lay_table(teaching, TABLES[game])
    with pytest.raises(MaterialError, match=reason):
        lay_table(teaching, TABLES[game] | change)


def test_a_parade_table_has_the_whole_deck():
    state = lay_table(GAMES["parade"].teaching(), TABLES["parade"] | {"pile": "y1 y2"})
    assert state.view(0).pile == 66 - 10 - 6


@pytest.mark.parametrize("game", [TICHU, PARADE], ids=lambda game: game.name)
def test_no_position_of_a_played_game_is_refused(game):
    impossibilities = GAMES[game.name].teaching().impossibilities
    for seed in range(20):
        record = random_record(game, seed)
        state = record.new_state()
        for move in record.moves[:300]:
            if state.phase in ("play", "keep") and not (game is TICHU and state.round.top):
                assert list(impossibilities(state)) == []
            state.apply(move.seat, move.action)
