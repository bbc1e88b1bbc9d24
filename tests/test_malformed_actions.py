"""Whatever a program puts into an action, `check` answers with a refusal or allows a move that works."""

import copy
import random
from dataclasses import fields, replace

import pytest

from hanpan import DEALER, explain, parade, tichu
from hanpan.tichu.rules.position import position
from tests.support.play import random_moves

ODD = [
    None,
    5,
    -1,
    1.0,
    True,
    "",
    "5r",
    "zz",
    b"5r",
    (),
    [None],
    [[]],
    ("zz",),
    ["5r", 9],
    [["5r"], 1],
    {},
    object(),
]


def as_text(value):
    if isinstance(value, tuple):
        return [as_text(each) for each in value]
    return str(value) if isinstance(value, str) else value


def test_plain_text_that_is_no_combination_is_refused():
    state = position(["5r 9g", "2r", "3r", "4r"])
    assert state.check(0, tichu.Play(("5r", "9g"))).code == "not_a_combination"
    assert state.check(0, tichu.Play("5r 9g")).code == "field_type"
    assert state.check(0, tichu.Play(("zz",))).code == "unknown_card"


@pytest.mark.parametrize("game", [tichu.TICHU, parade.PARADE], ids=lambda game: game.name)
def test_every_field_of_every_move(game):
    state, refusals = game.start(), {}
    for seat, action in random_moves(game, state, random.Random(4)):
        names = [field.name for field in fields(action) if field.init]
        plain = replace(action, **{name: as_text(getattr(action, name)) for name in names})
        assert copy.deepcopy(state).apply(seat, plain) == copy.deepcopy(state).apply(seat, action)
        tries = [(seat, replace(action, **{name: odd})) for name in names for odd in ODD]
        tries += [(seat, odd) for odd in ODD] + [(odd, action) for odd in ODD]
        if seat != DEALER and game is tichu.TICHU:
            hand = as_text(state.view(seat).hand)
            tries += [(seat, tichu.Play(hand[-size:])) for size in range(1, 7)]
        for who, tried in tries:
            if refusal := state.check(who, tried):
                refusals[refusal.code] = refusal
            else:
                copy.deepcopy(state).apply(who, tried)
    assert {"field_type", "unknown_card", "unknown_action"} <= refusals.keys()
    assert all(explain(refusal, lang) for refusal in refusals.values() for lang in ("en", "ko"))
