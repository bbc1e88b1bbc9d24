"""An installed Hanpan works outside the checkout, whether or not the machine had Node."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="hides Node with a folder of links")


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def check_installed(programs, folder, environment):
    def hanpan(*arguments):
        return run(programs / "hanpan", *arguments, cwd=folder, env=environment)

    assert "페어" in hanpan("judge", "tichu", "5 5", "--lang", "ko")
    assert (
        json.loads(hanpan("arena", "tichu", "strong", "random", "--deals=1", "--jobs=1", "--json"))["rounds"]
        == 2
    )
    (package,) = programs.parent.glob("lib/*/site-packages/hanpan")
    assert sum(file.stat().st_size for file in package.parent.rglob("*")) < 280_000_000
    tracked = [
        Path(name).relative_to("src/hanpan")
        for name in run("git", "ls-tree", "-r", "--name-only", "HEAD", "src", cwd=ROOT).splitlines()
    ]
    assert [path for path in tracked if not (package / path).exists()] == []

    command = [programs / "hanpan", "serve", "--port=0", f"--db={folder / 'hanpan.db'}"]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as site:
                script = re.search(r'src="\./(assets/[^"]+\.js)"', site.get("").text)[1]
                assert [site.get(path).status_code for path in ("healthz", script)] == [200, 200]
        finally:
            server.kill()


@pytest.mark.slow
def test_a_wheel_and_a_git_address_each_install_without_node(tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for tool in ("git", "sh", "uname"):
        (tools / tool).symlink_to(shutil.which(tool))
    without_node = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "PATH": str(tools)
    }
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    pip = [programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]

    # The wheel is built from the sdist, and that with the machine's Node, if it has one.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", ROOT)
    run(*pip, "install", "--no-compile", *(tmp_path / "dist").glob("*.whl"), env=without_node)
    check_installed(programs, tmp_path, without_node)

    run(*pip, "uninstall", "--yes", "hanpan", env=without_node)
    run(*pip, "install", "--no-compile", f"git+{ROOT.as_uri()}", env=without_node)
    check_installed(programs, tmp_path, without_node)


@pytest.mark.parametrize("system", ["windows", "x86_64-apple-darwin", "aarch64-apple-darwin", "linux"])
def test_a_plain_install_is_wheels_alone_and_has_no_compiler(system):
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary=:all:"]
    resolved = run(*resolve, f"--python-platform={system}", ROOT / "pyproject.toml")
    names = set(re.findall(r"^([\w.-]+)==", resolved, re.MULTILINE))
    assert "wasmtime" in names
    assert not names & {"numba", "llvmlite"}
