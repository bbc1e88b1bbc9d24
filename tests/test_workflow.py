"""The workflow that publishes the site: it passes actionlint, and its build steps make what it uploads."""

import os
import re
import shutil
import subprocess
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
WORKFLOW = ROOT / ".github" / "workflows" / "site.yml"


def test_it_passes_actionlint():
    actionlint = shutil.which("actionlint") or shutil.which("actionlint", path=ROOT / ".venv/actionlint/bin")
    if actionlint is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("actionlint is not installed")
    linted = subprocess.run([actionlint, WORKFLOW], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")


def test_nothing_is_published_before_the_checks_and_they_ask_for_nothing_that_a_fork_lacks():
    jobs = yaml.safe_load(WORKFLOW.read_text("utf-8"))["jobs"]
    needs = {name: job.get("needs") for name, job in jobs.items()}
    assert needs == {
        "checks": None,
        "build": "checks",
        "image": "checks",
        "pages": "build",
        "release": "build",
    }
    assert jobs["checks"]["steps"][-1]["run"].endswith("env -u CI make test")
    assert not re.search(r"always\(|failure\(|cancelled\(|continue-on-error", WORKFLOW.read_text("utf-8"))


def test_its_build_steps_make_the_site_its_zip_and_the_wheel():
    steps = yaml.safe_load(WORKFLOW.read_text("utf-8"))["jobs"]["build"]["steps"]
    for command in (step["run"] for step in steps if "run" in step):
        subprocess.run(
            ["bash", "-e", "-c", command], cwd=ROOT, env=os.environ | {"MAKEFLAGS": ""}, check=True
        )

    site, packed, wheels = (ROOT / step["with"]["path"] for step in steps if "upload" in step.get("uses", ""))
    assert "hanpan-static" in (site / "index.html").read_text("utf-8")
    files = {path.relative_to(site).as_posix() for path in site.rglob("[!.]*") if path.is_file()}
    with zipfile.ZipFile(packed) as archive:
        assert {name for name in archive.namelist() if not name.endswith("/")} == files
    assert {"index.html", "sw.js", "content/tichu/house.json"} <= files
    assert [wheel.name for wheel in wheels.parent.glob(wheels.name)] == [
        f"hanpan-{version('hanpan')}-py3-none-any.whl"
    ]
