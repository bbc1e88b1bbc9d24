"""The docs' examples run, and their links and tables match the product."""

import re
import shlex
from dataclasses import asdict
from pathlib import Path

import pytest

from hanpan.server.limits import Limits

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def examples(name):
    return re.findall(r"```python\n(.*?)```", text_of(name), re.DOTALL)


def test_the_readme_plays_a_match_in_ten_lines():
    (example,) = examples("README.md")
    names = {}
    exec(example, names)
    assert len(example.splitlines()) <= 10
    assert max(names["state"].totals) >= 1000


@pytest.mark.parametrize("example", examples("docs/python.md"), ids=["tichu", "parade", "records"])
def test_the_examples_of_the_api_hold(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize(
    ("call", "said"), re.findall(r"^\$ hanpan (.*)\n([^$`]*)", text_of("docs/commands.md"), re.MULTILINE)
)
def test_the_judge_says_what_the_docs_say(hanpan, call, said):
    assert hanpan(*shlex.split(call)).out == said


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings
            ], path
    assert page.parent == ROOT or f"docs/{page.name}" in text_of("README.md")


def test_every_limit_is_stated():
    everything = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in asdict(Limits()) if f"`{name}`" not in everything] == []
    stated = dict(re.findall(r"^\| `(\w+)` \| (\d+) \|", text_of("docs/server.md"), re.MULTILINE))
    assert {name: int(value) for name, value in stated.items()}.items() <= asdict(Limits()).items()
