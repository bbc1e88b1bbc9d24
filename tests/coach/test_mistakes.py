"""The kinds of mistake, which devices store."""

from typing import get_args

import pytest

from hanpan import parade
from hanpan.core.words import LANGS, say
from hanpan.games import GAMES
from hanpan.parade.coach import mistakes as parade_mistakes
from hanpan.parade.rules.position import position as parade_position
from hanpan.tichu import CallTichu, Exchange, Gift, Pass, Play, cards
from hanpan.tichu.coach import mistakes as tichu_mistakes
from hanpan.tichu.rules.position import position
from tests.support.tichu import run

HAND = "mahjong 3r 3g 3b 3s 7r 9r 9g Kr"
TICHU_CASES = [
    # The kind, who has led a 5, the move played, and the better one.
    ("rash-call", None, CallTichu(), None),
    ("missed-call", None, "7r", CallTichu()),
    ("exchange", None, Exchange(cards("7r 9r Kr")), Exchange(cards("7r Kr 9r"))),
    ("gift", None, Gift(1), Gift(3)),
    ("wish", None, Play.of("mahjong", 9), Play.of("mahjong", 2)),
    ("lead", None, "Kr", "7r"),
    ("bomb-held", 3, None, "3r 3g 3b 3s"),
    ("bomb-wasted", 3, "3r 3g 3b 3s", Pass()),
    ("over-partner", 2, "Kr", Pass()),
    ("timid-pass", 3, Pass(), "7r"),
    ("needless-play", 3, "Kr", Pass()),
    ("broke-hand", 3, "9r", "7r"),
    ("too-low", 3, "7r", "Kr"),
    ("too-high", 3, "Kr", "7r"),
]
PARADE_CASES = [
    ("took-too-much", "", "k0", "p10"),
    ("wrong-card", "", "p10", "y9"),
    ("majority", "k9", "p10", "k0"),
    ("ending", "p1 y1 r1 g1 b1", "k0", "p10"),
]


def kind_of(game, state, played, better):
    return GAMES[game].coach().adviser(state.view(0), state.legal(0)).mistake_kind(played, better)


@pytest.mark.parametrize(("kind", "leader", "played", "better"), TICHU_CASES)
def test_a_tichu_mistake_has_its_kind(kind, leader, played, better):
    state = position([HAND, "2r 4r", "5r 6r", "5g 6g"], leader=leader or 0)
    if leader:
        run(state, (leader, "5r" if leader == 2 else "5g"))
    moves = (Play.of(move) if isinstance(move, str) else move for move in (played, better))
    assert kind_of("tichu", state, *moves) == kind


def test_going_out_before_a_calling_partner_has_its_kind():
    state = position(["7r 7g", "2r", "5r 6r", "5g"], calls=(0, 0, 100, 0))
    assert kind_of("tichu", state, Play.of("7r 7g"), Play.of("7r")) == "sank-call"


@pytest.mark.parametrize(("kind", "collected", "played", "better"), PARADE_CASES)
def test_a_parade_mistake_has_its_kind(kind, collected, played, better):
    state = parade_position(["k0 p10 y9 r8 g8", "b2 b3 b4 b5 b6"], "k5 r7", collections=[collected, ""])
    assert kind_of("parade", state, *(parade.Play(parade.Card(card)) for card in (played, better))) == kind


def test_every_kind_is_tested_and_has_words():
    kinds = get_args(tichu_mistakes.MistakeKind) + get_args(parade_mistakes.MistakeKind)
    assert set(kinds) == {"sank-call", "last-cards", *(case[0] for case in TICHU_CASES + PARADE_CASES)}
    assert all(say(lang, f"mistake-{kind}") for kind in kinds for lang in LANGS)
