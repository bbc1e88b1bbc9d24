import re
from pathlib import Path

import pytest

from hanpan import load_records
from hanpan.core.text import LARGEST_FILE
from hanpan.game_files import RoundScore, referee
from hanpan.tichu import TICHU
from tests.support.bsw import as_log
from tests.support.play import random_record

SAMPLES = Path(__file__).parents[1] / "samples"
RECORD = random_record(TICHU, 3, rounds=2)
RECORD.names = ["Zoë", "b", "c", "d"]
POINTS = [list(points) for points in RECORD.replay().points]
LOG = as_log(RECORD)
TEXTS = pytest.mark.parametrize("text", [LOG, RECORD.dumps()], ids=["log", "record"])


@pytest.fixture
def replay(hanpan, tmp_path):
    def run(content):
        path = tmp_path / "game.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return hanpan("replay", path, "--json")

    return run


def points(outcome):
    return [line["points"] for line in outcome.lines]


def test_all_real_rounds_are_legal_and_only_the_sites_own_fault_differs(hanpan, shared):
    outcome = hanpan("replay", *sorted((shared / "games").glob("*.tch")), "--json")
    assert (outcome.code, len(outcome.lines)) == (0, 109)
    differing = [line for line in outcome.lines if line["points"] != line["logged"]]
    assert differing == [
        {
            "file": str(shared / "games" / "bsw-05.tch"),
            "round": 13,
            "points": [-30, -170],
            "logged": [170, -170],
        }
    ]
    assert re.findall(r"warning: .*(bsw-\d+)", outcome.err) == ["bsw-02", "bsw-05"]


def test_any_round_can_be_read_back_from_a_log():
    for seed in range(150):
        record = random_record(TICHU, seed)
        (scored,) = record.replay().points
        assert list(referee(as_log(record))) == [RoundScore(1, scored, scored)], seed


@pytest.mark.parametrize(
    ("name", "expected"), [("record-1-tichu", [(200, 0), (400, 0)]), ("record-1-parade", [(28, 29, 18)])]
)
def test_records_of_every_released_version_open(name, expected):
    (record,) = load_records(SAMPLES / f"{name}.jsonl")
    assert (record.replay().points, record.replay().over, record.names[0]) == (expected, True, "민수")


@TEXTS
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("Zoë", "김 민수").encode("cp949"),
        lambda text: text.replace("Zoë", "김\u00a0민수").encode(),
        lambda text: text.replace("\n", "  \n\n").encode(),
        lambda text: text.replace(" \n", "\n").rstrip().encode(),
        lambda text: ("Tichu: 금요일 밤 (1)\n\n" + text).encode(),
        lambda text: ("Friday {night}\n" + text + "--END GAME--\n").encode(),
    ],
)
def test_a_file_gives_the_same_however_it_was_saved(replay, text, save):
    outcome = replay(save(text))
    assert (outcome.code, outcome.err, points(outcome)) == (0, "", POINTS)


@TEXTS
@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp949", "민수 용 똠방 박지훈"),
        ("cp1252", "Zoë Müßig Ärger Åsa"),
        ("utf-8", "민수 Zoë 😀"),
        ("utf-16-le", "민수 Zoë"),
        ("utf-32", "민수"),
        ("utf-32-be", "Zoë"),
    ],
)
def test_one_name_is_enough_to_tell_the_encoding(tmp_path, text, encoding, names):
    for name in names.split():
        (tmp_path / "game").write_bytes(re.sub("Zoë|Ann", name, text).encode(encoding))
        assert load_records(tmp_path / "game")[0].names[0] == name


@TEXTS
@pytest.mark.parametrize("between", ["", "\n\n", "--END GAME--\n", "\ufeff"])
def test_joined_games_are_all_read(replay, text, between):
    outcome = replay(text + between + text)
    assert (points(outcome), [line["round"] for line in outcome.lines]) == (POINTS * 2, [1, 2, 3, 4])


@pytest.mark.parametrize("between", ["", "\n", "\n--END GAME--\n"])
def test_a_game_that_was_cut_short_may_be_followed_by_another(replay, between):
    outcome = replay(LOG[: LOG.rindex(" passt.") + 7] + between + LOG)
    assert (outcome.code, points(outcome)) == (0, POINTS[:1] + POINTS)
    assert "stops here" in outcome.err


@TEXTS
def test_a_file_may_stop_anywhere_in_its_last_round(text):
    second = text.rindex('{"seat": "dealer", "do": "deal"' if "{" in text else "---------------Gr.")
    for end in range(second, len(text), 11 if "{" not in text else 61):
        rounds = [list(found.points) for found in referee(text[:end]) if isinstance(found, RoundScore)]
        assert rounds in (POINTS[:1], POINTS), text[:end][-80:]


def edited(pattern, replacement, text=LOG):
    """The log with its last match replaced, and the line on which the change ends."""
    found = list(re.finditer(pattern, text, re.MULTILINE))[-1]
    head = text[: found.start()] + found.expand(replacement)
    return head + text[found.end() :], head.count("\n") + 1


@pytest.mark.parametrize(
    ("pattern", "replacement", "code", "cause"),
    [
        (r"^(.* passt\.)$", r"\1\nWunsch:8", 1, "[wish_needs_mahjong]"),
        (r"^(Wunsch:.*)$", r"\1\nWunsch:8", 1, "[wish_needs_mahjong]"),
        (r"^(.*Rundenverlauf.*)$", r"\1\nDrache an: (1)x", 1, "[no_gift_due]"),
        (r"^(.*Rundenverlauf.*)$", r"\1\nErgebnis: 50 - 50", 1, "[result_too_early]"),
        (r"^(\(\d\)[^:\n]*): (\w+) $", r"\1: \2 \2 ", 1, "[card_twice]"),
        (r"^(\(3\)\S* (\w+) (\w+ ){12})\w+ $", r"\1\2 ", 1, "[bad_tichu_deal]"),
        (r"^(\(\d\)[^:\n]*): (\w+) $", r"\1: X9 ", 2, "“X9” is not a card"),
        (r"^(.*Rundenverlauf.*)$", r"\1\nwhat a hand", 2, "cannot be understood: what a hand"),
        (r"^Ergebnis.*$", "Ergebnis: lots", 2, "cannot be understood"),
    ],
)
def test_a_bad_line_is_named_with_its_cause_after_the_rounds_before_it(
    replay, pattern, replacement, code, cause
):
    text, line = edited(pattern, replacement)
    outcome = replay(text)
    assert (outcome.code, points(outcome)[:1]) == (code, POINTS[:1])
    assert f"game.txt:{line}: " in outcome.err
    assert cause in outcome.err
    assert "warning" not in outcome.err


@pytest.mark.parametrize(
    ("pattern", "replacement", "code", "cause"),
    [
        (r'"do": "pass"', '"do": "collect"', 1, "[dealer_only]"),
        (r'"do": "pass"', '"do": "fold"', 2, "“fold” is not a move"),
        (r'"do": "pass"\}', '"do": "pass"', 2, "not JSON"),
        (r'"hanpan": 1', '"hanpan": 2', 2, "format version 2"),
        (r'"target": 1000', '"target": "many"', 2, '“target” needs a whole number, not: "many"'),
    ],
)
def test_so_is_a_bad_line_of_a_record(replay, pattern, replacement, code, cause):
    text, line = edited(pattern, replacement, RECORD.dumps())
    outcome = replay(text)
    assert outcome.code == code
    assert f"game.txt:{line}: " in outcome.err
    assert cause in outcome.err


def test_a_logged_score_that_differs_is_a_warning_and_is_not_imitated(replay):
    outcome = replay(edited(r"^Ergebnis.*$", "Ergebnis: 300 - -100")[0])
    assert (outcome.code, points(outcome), outcome.lines[-1]["logged"]) == (0, POINTS, [300, -100])
    assert "logged as 300 : -100" in outcome.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "neither"), (b"hello\n", "neither"), (b"PK\3\4\0\0\x08\1", "not a text file")],
)
def test_a_file_that_is_no_game_is_refused(replay, content, cause):
    outcome = replay(content)
    assert outcome.code == 2
    assert cause in outcome.err


def test_a_file_over_the_limit_is_not_even_opened_and_the_others_are_still_read(
    hanpan, tmp_path, monkeypatch
):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(LARGEST_FILE + 1)
    opened, real_open = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda path, *args, **more: opened.append(path.name) or real_open(path, *args, **more)
    )
    outcome = hanpan(
        "replay", tmp_path / "huge", tmp_path / "gone", tmp_path, SAMPLES / "record-1-parade.jsonl"
    )
    assert (outcome.code, len(outcome.out.splitlines())) == (2, 1)
    assert "huge" not in opened
    assert all(cause in outcome.err for cause in ("limit of 16 MiB", "no such file", "a folder"))
