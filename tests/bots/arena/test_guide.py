"""The examples of docs/writing-bots.md, as a reader would run them."""

import re
import shutil
from pathlib import Path

import pytest

from hanpan.envs import BatchEnv

GUIDE = (Path(__file__).parents[3] / "docs" / "writing-bots.md").read_text("utf-8")


def example(words):
    return next(code for code in re.findall(r"^```\w+\n(.*?)^```", GUIDE, re.S | re.M) if words in code)


@pytest.mark.parametrize(
    ("file", "words", "game", "bot"),
    [
        ("eager.py", "class Eager", "tichu", "eager:Eager"),
        ("learned.py", "class Learned", "parade", "learned:Learned"),
        ("highest.js", "node:readline", "parade", "exec:node highest.js"),
    ],
)
def test_an_example_bot_plays_without_a_fault(hanpan, tmp_path, monkeypatch, file, words, game, bot):
    if file.endswith(".js") and not shutil.which("node"):
        pytest.skip("Node is not on the PATH")
    (tmp_path / file).write_text(example(words), "utf-8")
    monkeypatch.chdir(tmp_path)
    (result,) = hanpan("arena", game, bot, "casual", "--deals", 3, "--timeout", 300, "--json").lines
    assert result["bots"][0]["fallbacks"] == 0


def test_the_batch_example_finishes_games():
    names = {}
    exec(example("BatchEnv("), names)
    assert names["wins"].min() > 100


def test_the_sizes_are_as_written():
    tichu, parade = BatchEnv("tichu", 1), BatchEnv("parade", 1, players=2)
    assert f"| Actions | {len(tichu.actions):,} | {len(parade.actions)}," in GUIDE
    assert f"| Observation | {len(tichu.features)} numbers | {len(parade.features) - 24}, and 12" in GUIDE
