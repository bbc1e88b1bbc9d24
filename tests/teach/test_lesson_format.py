"""What somebody who writes a lesson gets, and is told."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import orjson
import pytest
from pydantic import BaseModel, TypeAdapter

from hanpan.games import GAMES
from hanpan.teach.content import teaching_files
from hanpan.teach.figures import AnyFigure
from hanpan.teach.lesson import Lesson
from hanpan.teach.material import MaterialError, read
from hanpan.teach.scenes import compile_lesson
from hanpan.tichu import TICHU, Play
from hanpan.tichu.rules.position import position
from hanpan.tichu.teaching import TEACHING

MANUAL = Path(__file__).parents[2] / "docs" / "lessons.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]


@pytest.fixture
def compiled(tmp_path):
    def compile_text(text, encoding="utf-8"):
        path = tmp_path / "70-example.toml"
        path.write_bytes(text.encode(encoding))
        return orjson.loads(
            orjson.dumps(compile_lesson(TEACHING, read(Lesson, path)), default=BaseModel.model_dump)
        )

    return compile_text


def test_a_new_file_is_a_new_lesson(tmp_path):
    material = shutil.copytree(TEACHING.material, tmp_path / "material")
    (material / "lessons" / "15-example.toml").write_text(EXAMPLE, "utf-8")
    files = teaching_files(replace(TEACHING, material=material))
    assert re.findall(rb'"id":"([\w-]+)"', files["tichu/course.json"]())[:3] == [
        b"climbing",
        b"example",
        b"combinations",
    ]
    assert b'"scenes"' in files["tichu/lessons/example.json"]()


def test_each_accepted_move_leads_to_its_own_table(compiled):
    first, *outcomes = compiled(EXAMPLE)["scenes"]
    assert [move["next"] for move in first["moves"]] == [1, 2]
    assert [scene["frames"][-1]["view"]["hand"] for scene in outcomes] == [
        ["4r", "Qs", "Ab"],
        ["4r", "Jg", "Ab"],
    ]


def test_every_selection_has_the_verdict_of_the_rules(compiled):
    scene = compiled(EXAMPLE)["scenes"][0]
    hand, previews = scene["frames"][-1]["view"]["hand"], scene["previews"]
    state = position([" ".join(hand), "2r 3r", "2g 3g", "Tb 2b"], leader=3)
    state.apply(3, Play.of("Tb"))
    assert len(previews["by_selection"]) == 2 ** len(hand)
    for bits, place in enumerate(previews["by_selection"]):
        refusal = TICHU.preview(state, 0, [card for n, card in enumerate(hand) if bits >> n & 1]).refusal
        assert (previews["distinct"][place]["refusal"] or {}).get("code") == (refusal and refusal.code)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_lesson_saved_on_windows_is_the_same(compiled, encoding):
    assert compiled(EXAMPLE.replace("\n", "\r\n"), encoding) == compiled(EXAMPLE)


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('"play Jg"', '"play 4r"', "beat-it: play 4r: That does not beat the single 10"),
        ('"3 play Tb"', '"1 play 2r"', "beat-it: It is not your turn"),
        ('"2r 3r"', '"2r 4r"', "beat-it: The star 4 is named twice"),
        ("hands =", "hand =", "beat-it: the table cannot be laid"),
        ('"taken_points.0" = 10', '"taken_points.0" = 20', "is written as 20, but the rules make it 10"),
        ('"taken_points.0"', '"taken_pints.0"', "the view has no taken_pints.0"),
        ("\nhint =", "\nhnit =", "70-example.toml: .*hnit"),
        ('"J면 충분해요."', '" "', "70-example.toml: .*hint.ko"),
        ('cover = "Jg"', "cover = Jg", "70-example.toml: .*line 2"),
    ],
)
def test_a_fault_is_named_with_its_place(compiled, right, wrong, complaint):
    assert right in EXAMPLE
    with pytest.raises(MaterialError, match=re.compile(complaint, re.DOTALL)):
        compiled(EXAMPLE.replace(right, wrong))


@pytest.mark.parametrize(
    ("game", "figure"),
    [
        ("tichu", {"show": "cards", "cards": "Ar", "points": 10}),
        ("tichu", {"show": "play", "on": "9r", "cards": "9g", "ruling": "single"}),
        ("tichu", {"show": "sum", "card_points": [60, 40], "calls": [0, 0, 100, 0], "points": [160, 40]}),
        ("parade", {"show": "line", "line": "g8 r3 y6 k5", "play": "g2", "takes": "g8 r3"}),
        ("parade", {"show": "tally", "collections": ["r7 r8", "r2"], "scores": [2, 2]}),
    ],
)
def test_a_picture_that_contradicts_the_rules_is_refused(game, figure):
    with pytest.raises(MaterialError, match="but the rules make it"):
        TypeAdapter(AnyFigure).validate_python(figure, context=GAMES[game].teaching().figures).draw()
