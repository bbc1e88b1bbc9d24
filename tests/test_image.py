"""The image's steps, run without a container engine, and the files that deploy it."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import yaml

from tests.support.server import bearer, new_token

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8")


def steps(text, kind):
    return re.findall(rf"^{kind} (.*)", text, re.MULTILINE)


def relocated(folder):
    """The Dockerfile with its folders under `folder`, and on a free port of loopback."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    text = re.sub(r"/(src|opt/hanpan|data)\b", lambda found: f"{folder}{found[0]}", DOCKERFILE)
    return text.replace("8000", str(port)).replace("0.0.0.0", "127.0.0.1")


def check_running(text, programs):
    """It starts, is healthy, stops cleanly, and finds its table in the volume again."""
    settings = dict(pair.split("=", 1) for pair in steps(text, "ENV")[0].split())
    environment = settings | {"PATH": settings["PATH"].replace("$PATH", str(programs))}
    command, health = (
        json.loads(re.search(r"\[.*", steps(text, kind)[0])[0]) for kind in ("CMD", "HEALTHCHECK")
    )
    volume, address = Path(*steps(text, "VOLUME")), f"http://127.0.0.1:{steps(text, 'EXPOSE')[0]}/_api/tables"
    caller = {"headers": bearer(new_token()), "trust_env": False, "timeout": 60}

    def is_healthy():
        return subprocess.run(health, env=environment, capture_output=True).returncode == 0

    for tables in (0, 1):
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
            try:
                server.stdout.readline()
                assert is_healthy()
                assert len(httpx.get(address, **caller).json()) == tables
                httpx.post(address, json={"game": "tichu"}, **caller).raise_for_status()
            finally:
                server.terminate()
        assert (server.returncode, [file.name for file in volume.iterdir()]) == (0, ["hanpan.db"])
    assert not is_healthy()


def test_its_command_health_check_and_stop(tmp_path):
    check_running(relocated(tmp_path), Path(sys.executable).parent)


@pytest.mark.slow
def test_it_builds_from_what_docker_is_sent(tmp_path):
    text = relocated(tmp_path)
    rules = (ROOT / ".dockerignore").read_text("utf-8").split()
    sent = [rule[1:] for rule in rules if rule.startswith("!")]
    for name in subprocess.check_output(["git", "ls-files", *sent], cwd=ROOT, text=True).splitlines():
        (tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "src" / name)
    (tools := tmp_path / "tools").mkdir()  # as in the base image, there is no Node
    (tools / "python").symlink_to(Path(sys.executable).resolve())
    for tool in ("sh", "uname"):
        (tools / tool).symlink_to(shutil.which(tool))
    subprocess.run(steps(text, "RUN")[0], shell=True, check=True, env=os.environ | {"PATH": str(tools)})
    shutil.rmtree(tmp_path / "src")
    check_running(text, tools)


def test_the_deploy_files_agree_with_the_image():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text("utf-8"))["services"]
    blueprint = yaml.safe_load((ROOT / "render.yaml").read_text("utf-8"))
    (service,), (database,) = blueprint["services"], blueprint["databases"]
    settings = {each["key"]: each for each in service["envVars"]}
    (port,), (volume,), (user,) = (steps(DOCKERFILE, kind) for kind in ("EXPOSE", "VOLUME", "USER"))
    assert int(user) > 0
    assert f"useradd --uid {user} " in DOCKERFILE
    assert services["hanpan"]["volumes"] == [f"data:{volume}"]
    assert "ports" not in services["hanpan"], "it believes whoever connects"
    assert f"hanpan:{port}" in (ROOT / "Caddyfile").read_text("utf-8")
    assert settings["PORT"]["value"] == port
    assert settings["HANPAN_DB"]["fromDatabase"]["name"] == database["name"]
    assert service["region"] == database["region"]
