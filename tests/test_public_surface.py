"""What a release made public keeps working, and nothing becomes public by accident."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from hanpan.cli.dispatch import COMMANDS
from tests.support import surface

RELEASES = sorted(Path(__file__).with_name("samples").glob("surface-*.txt"))


@pytest.fixture(scope="module")
def present():
    lines = {*surface.names()}
    lines.update(surface.pages(Path(__file__).parents[1] / "web" / "src"))
    for name in COMMANDS:
        lines.update(surface.flags(name, import_module(f"hanpan.cli.{name}").app))
    return lines


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_name_argument_flag_and_page_is_still_there(present, release):
    assert sorted(set(release.read_text("utf-8").splitlines()) - present) == []


def test_no_name_is_exported_without_being_pinned(present):
    pinned = {line for release in RELEASES for line in release.read_text("utf-8").splitlines()}
    exported = {f"{name}:{each}" for name in surface.PACKAGES for each in import_module(name).__all__}
    assert exported - pinned == set()


def test_the_rules_the_registry_and_the_table_load_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules)\n"
        "import hanpan.tichu, hanpan.games, hanpan.table.frames, hanpan.table.question\n"
        "import hanpan.table.requests, hanpan.table.unattended\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "hanpan\n"
    )
