"""A typed position on a real server: its advice, and the table at which it is played out."""

import pytest

from tests.support.caller import Caller

TICHU = {"hand": "3r 9g 9b Ks dragon", "trick": ["7r 7g"], "counts": [2, 3, 4], "score": [900, 400]}
PARADE = {"hand": "g3 k9 y1 p6 r8", "line": "b5 g0 g7 r3 b7 r1", "players": 3, "last_turns": 2}


@pytest.mark.parametrize(("game", "asked"), [("tichu", TICHU), ("parade", PARADE)])
def test_a_position_is_played_out_for_one_round_and_reviewed(server, game, asked):
    me = Caller(server)
    table = me.post(f"/play-out/{game}", asked=asked, name="Mina", settings={"pace": "instant"})["id"]
    frame = me.first_frame(table)
    assert (sorted(frame["view"]["hand"]), frame["table"]["waiting"]) == (sorted(asked["hand"].split()), [0])
    assert frame["table"]["occasion"] == {"kind": "position", "asked": asked}
    me.leave_to_the_bot(table)
    assert me.get(f"/reviews/{table}")["rounds"] == 1
    first = me.get(f"/reviews/{table}/1/0/positions")[0]
    assert first["view"] == frame["view"]


@pytest.mark.parametrize(
    ("game", "asked", "code"),
    [
        ("tichu", {**TICHU, "gone": "9g"}, "card_twice"),
        ("tichu", {**TICHU, "counts": [0, 3, 0]}, "round_already_over"),
        ("parade", {**PARADE, "hand": "g3 k9"}, "five_cards_each"),
    ],
)
def test_an_impossible_position_gets_neither_advice_nor_a_table(server, game, asked, code):
    me = Caller(server)
    assert me.post(f"/analysis/{game}", position=asked)["code"] == code
    assert me.post(f"/play-out/{game}", asked=asked)["code"] == code
