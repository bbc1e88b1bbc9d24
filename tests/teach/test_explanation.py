"""One explanation serves the film, the script, the guide and the help, and the rules check it."""

import pytest

from hanpan.games import GAMES
from hanpan.teach.content import explanation_of, outline_of
from hanpan.teach.explanation import Explained, Explanation
from hanpan.teach.material import MaterialError

WORDS = {"en": "Look.", "ko": "보세요."}
TWO_PLAYERS = {"show": "tally", "collections": ["r7 r8 r9", "r5 r6"], "scores": [24, 11]}
GRAND = {"table": {"deal": ["", "", "", ""]}, "moves": ["0 call_grand"]}
HANDS = {"table": {"deal": ["2r", "", "", ""], "grand_tichu": False}}


def explain(game, **step):
    teaching = GAMES[game].teaching()
    written = {"step": [{"id": "it", "title": WORDS, "say": WORDS, **step}]}
    return Explained(teaching, Explanation.model_validate(written, context=teaching.figures))


@pytest.mark.parametrize(
    ("game", "step", "cause"),
    [
        ("tichu", GRAND, "grand_tichu.*it: "),
        ("parade", {"figures": [TWO_PLAYERS]}, "two_player_lead.*it: The score"),
        ("tichu", {"moves": ["0 pass"]}, "no table"),
        ("tichu", HANDS | {"moves": ["0 play 2r"]}, "it: "),
        ("tichu", HANDS | {"point": "Kx"}, "Kx is not in the hand"),
        ("tichu", HANDS | {"expect": {"counts.0": 13}}, "the rules make it 14"),
    ],
)
def test_a_step_that_the_rules_or_a_house_rule_do_not_bear_out_is_refused(game, step, cause):
    with pytest.raises(MaterialError, match=cause):
        explain(game, **step)


def test_a_step_that_a_house_rule_leaves_out_is_not_held_to_it():
    assert len(explain("tichu", **GRAND, house={"grand_tichu": "skip"}).example("it").frames) == 2


@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_shown_somewhere(game):
    teaching = GAMES[game].teaching()
    outline = outline_of(teaching)
    shown = {id for chapter in outline.chapter for id in chapter.read_in(10)}
    shown |= {id for part in outline.guide.part for id in part.slides}
    shown |= {id for topic in (outline.help.chart, *outline.help.topic) for id in topic.steps}
    assert set(explanation_of(teaching).ids) <= shown


@pytest.mark.parametrize(
    ("game", "scoring"),
    [
        ("tichu", {"points", "last-player", "double-win", "target"}),
        ("parade", {"aim", "majority", "two-players"}),
    ],
)
def test_a_guide_says_what_scores_before_it_lets_the_table_play_on(game, scoring):
    teaching = GAMES[game].teaching()
    order = [id for part in outline_of(teaching).guide.part for id in part.slides]
    assert scoring <= set(order[: order.index("play-on")])
    # A hint that asks a question of its own would seem to be what the buttons answer.
    questions = filter(None, map(explanation_of(teaching).question, order))
    assert not [question.id for question in questions if "?" in question.hint.en + question.hint.ko]
