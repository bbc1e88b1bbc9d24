import re
import shlex
import sys
from pathlib import Path
from random import Random

import pytest
from distributed import LocalCluster

from hanpan import load_records
from hanpan.bots.arena.summary import Ratio

TICHU = ("arena", "tichu", "casual", "random", "--deals", 6, "--seed", 3, "--json")


def test_equal_bots_are_exactly_level_over_duplicate_deals(hanpan):
    (tichu,) = hanpan("arena", "tichu", "casual", "casual", "--deals", 4, "--json").lines
    assert (tichu["rounds"], tichu["margin"], tichu["interval"]) == (8, 0, 0)
    (parade,) = hanpan(
        "arena", "parade", "casual", "casual", "casual", "casual", "--deals", 3, "--json"
    ).lines
    assert (parade["games"], parade["win_share"], parade["interval"]) == (12, [0.25] * 4, 0)


def test_the_figures_are_those_of_the_saved_records(hanpan, tmp_path):
    (result,) = hanpan(*TICHU, "--records", tmp_path).lines
    files = sorted(tmp_path.iterdir())
    points = [line["points"] for line in hanpan("replay", *files, "--json").lines]
    margins = [(us - them) * (-1) ** swapped for swapped, (us, them) in enumerate(points)]
    assert result["margin"] == round(sum(margins) / 12, 2) > 0
    calls = sum(file.read_text().count('"call_tichu"') for file in files)
    assert [bot["tichu_rate"] for bot in result["bots"]] == [round(calls / 24, 4), 0]
    assert calls > 0
    again = hanpan(*TICHU, "--records", tmp_path)
    assert (again.code, "already holds" in again.err) == (2, True)


def test_the_result_depends_on_the_seed_and_not_on_where_it_is_played(hanpan):
    alone = hanpan(*TICHU).out
    assert hanpan(*TICHU, "--jobs", 2).out == alone
    settings = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(**settings, processes=False, protocol="tcp://") as cluster:
        assert hanpan(*TICHU, "--scheduler", cluster.scheduler_address).out == alone
    assert hanpan(*TICHU, "--seed", 4).lines[0]["margin"] != hanpan(*TICHU).lines[0]["margin"]


@pytest.mark.parametrize(
    "call", [("tichu", "beginner", "casual"), ("parade", "beginner", "casual", "casual")]
)
def test_the_worst_deals_are_named_and_saved_for_review(hanpan, tmp_path, call):
    every, worst = tmp_path / "every", tmp_path / "the worst"
    (result,) = hanpan("arena", *call, "--deals", 12, "--records", every, "--json").lines
    deals = result["worst_deals"]
    assert len(deals) == 5
    assert [deal["lead"] for deal in deals] == sorted(deal["lead"] for deal in deals if deal["lead"] < 0)
    commands = re.findall("hanpan (review .*)", hanpan("arena", *call, "--deals", 12, "--worst", worst).out)
    assert len(commands) == len(list(worst.iterdir())) == 5
    for deal, command in zip(deals, commands, strict=True):
        _, file, _, seat = shlex.split(command)
        assert Path(file).read_text() == (every / f"deal-{deal['deal']:05}-{deal['game']}.jsonl").read_text()
        (record,) = load_records(file)
        assert record.names[int(seat)] == "beginner"
        assert int(seat) not in record.replay().winners


def test_whole_matches(hanpan):
    (result,) = hanpan("arena", "tichu", "random", "casual", "--matches", 3, "--json").lines
    assert (result["matches"], result["win_share"]) == (3, [0, 1])
    assert result["rounds"] >= 9


@pytest.mark.parametrize(("lang", "words"), [("en", "Wins"), ("ko", "승률")])
def test_people_get_a_table(hanpan, lang, words):
    assert words in hanpan("arena", "parade", "casual", "random", "--deals", 1, "--lang", lang).out
    assert "casual: " in hanpan("arena", "tichu", "casual", "random", "--matches", 1, "--lang", lang).out


def test_an_interval_covers_the_truth_95_times_in_100():
    rng, covered = Random(0), 0
    for _ in range(2000):
        ratio = Ratio()
        for _ in range(8):
            ratio.add(rng.gauss(60, 200), 2)
        covered += abs(ratio.value - 30) <= ratio.interval
    assert 0.935 < covered / 2000 < 0.965


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess", "random", "random"], "chess"),
        (["tichu", "random"], "2 bots"),
        (["parade", *["random"] * 7], "from 2 to 6"),
        (["tichu", "random", "best"], "no bot “best”"),
        (["tichu", "random", "exec:"], "needs a command"),
        (["tichu", "random", "exec:a 'b"], "quotation mark"),
        (["tichu", "random", "exec:no-such-program-here"], "was not found"),
        (["tichu", "random", "no_such_module:Bot"], "No module named 'no_such_module'"),
        (["tichu", "random", "random:Random"], "no method act"),
        (["parade", "random", "random", "--matches", 2], "use --deals instead"),
        (["tichu", "random", "random", "--matches", 2, "--deals", 2], "not both"),
        (["tichu", "random", "random", "--deals", 0], "--deals"),
        (["tichu", "random", "random", "--timeout", "nan"], "--timeout"),
        (["tichu", "random", "random", "--scheduler", "no such://address"], "No Dask scheduler"),
    ],
)
def test_a_bad_call_gets_a_sentence(hanpan, arguments, words):
    outcome = hanpan("arena", *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert words in outcome.err


def test_a_cluster_without_dask_names_the_extra(hanpan, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "hanpan[dask]" in hanpan(*TICHU, "--scheduler", "127.0.0.1:0").err
