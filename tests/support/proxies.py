"""HTTPS in front of a server, all on loopback: the project's Caddyfile, and a stand-in for a quick tunnel."""

import json
import os
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import psutil
import pytest
import yaml

from tests.support.server import AS_A_PAGE, PATIENCE, ROOMY, Server, eventually

ROOT = Path(__file__).parents[2]
DOMAIN = "cafe.test"
ON_LOOPBACK = """{
admin off
default_bind 127.0.0.1
auto_https disable_redirects
local_certs
skip_install_trust
"""
"""Caddy's options for a certificate of its own, with nothing changed on the machine."""

CLOUDFLARE = """}
https://%s:%d {
    reverse_proxy {$ORIGIN} {
        header_up X-Forwarded-For "{header.X-Forwarded-For},{remote_host}"
        header_up CF-Connecting-IP {remote_host}
        transport http {
            keepalive off
        }
    }
}
"""


def logged(text, level="INF"):
    return f"2026-03-14T19:00:00Z {level} {text}"


ASKING = [
    logged("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)"),
    logged("Requesting new quick Tunnel on trycloudflare.com..."),
]
REGISTERED = logged("Registered tunnel connection connIndex=0 location=icn06 protocol=http2")


def created(name):
    return [*ASKING, logged(f"+{'-' * 60}+"), logged(f"|  https://{name}.trycloudflare.com   |")]


class Site:
    """A public name, which leads to a port on loopback."""

    def __init__(self, name):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.name, self.port = name, free.getsockname()[1]
        self.host = f"{name}:{self.port}"
        self.url = f"https://{self.host}/"
        self.trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self.trusting.check_hostname, self.trusting.verify_mode = False, ssl.CERT_NONE

    def request(self, method, path, *, visitor="127.0.0.2", headers=None, **options):
        transport = httpx.HTTPTransport(verify=self.trusting, local_address=visitor)
        with httpx.Client(transport=transport, timeout=PATIENCE, trust_env=False) as client:
            return client.request(
                method,
                f"https://127.0.0.1:{self.port}{path}",
                headers=AS_A_PAGE | {"Host": self.host} | (headers or {}),
                extensions={"sni_hostname": self.name},
                **options,
            )

    def answers(self):
        with suppress(httpx.TransportError):
            return self.request("GET", "/healthz").is_success


def caddy_in(folder, text):
    """The command and the environment that run this Caddyfile."""
    program = shutil.which("caddy")
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("caddy is not installed")
    (folder / "Caddyfile").write_text(text)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return [program, "run", "--adapter=caddyfile", f"--config={folder / 'Caddyfile'}"], homes


@pytest.fixture
def behind_caddy(tmp_path, monkeypatch):
    """`behind_caddy(**limits)` gives a server and its `Site`, as compose.yaml and the Caddyfile say."""
    services = yaml.safe_load((ROOT / "compose.yaml").read_text("utf-8"))["services"]
    for name, value in services["hanpan"]["environment"].items():
        monkeypatch.setenv(name, value)
    with ExitStack() as running:

        def start(**limits):
            server, site = running.enter_context(Server(tmp_path, **ROOMY | limits)), Site(DOMAIN)
            text = (ROOT / "Caddyfile").read_text("utf-8").replace("{\n", ON_LOOPBACK, 1)
            command, homes = caddy_in(tmp_path, text.replace("hanpan:8000", f"127.0.0.1:{server.port}"))
            log = running.enter_context((tmp_path / "caddy.log").open("w"))
            caddy = subprocess.Popen(command, env=homes | {"DOMAIN": site.host}, stderr=log)
            running.enter_context(caddy)
            running.callback(caddy.kill)
            eventually(site.answers)
            return server, site

        yield start


class Cloudflared:
    """The stand-in, on the PATH."""

    def __init__(self, folder):
        self.folder = folder
        script = [sys.executable, Path(__file__).with_name("cloudflared.py"), folder]
        command = folder / "cloudflared"
        command.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, script))} "$@"\n')
        command.chmod(0o755)

    def will(self, lines, **then):
        (self.folder / "plan.json").write_text(json.dumps({"lines": lines, **then}))

    def will_serve(self, name):
        site = Site(f"{name}.trycloudflare.com")
        command, homes = caddy_in(self.folder, ON_LOOPBACK + CLOUDFLARE % (site.name, site.port))
        self.will([*created(name), REGISTERED], caddy=command, environment=homes)
        return site

    def say(self, *lines):
        (self.folder / "draft").write_text("\n".join(lines))
        (self.folder / "draft").rename(self.folder / "more")

    @property
    def started(self):
        return json.loads((self.folder / "started.json").read_text())

    @property
    def is_running(self):
        return psutil.pid_exists(self.started["pid"])


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    (folder := tmp_path / "cloudflared").mkdir()
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    return Cloudflared(folder)


class Shared:
    """`hanpan serve --share`. Each start has a new `site`."""

    def __init__(self, cloudflared, server):
        self._cloudflared, self.server, self._starts = cloudflared, server, 0

    def start(self):
        self._starts += 1
        self.site = self._cloudflared.will_serve(f"evening-{self._starts}")
        self.server.start()
        eventually(self.site.answers)
        return self

    def kill(self):
        self.server.kill()
        eventually(lambda: not self._cloudflared.is_running)

    def restart(self):
        self.kill()
        return self.start()


@pytest.fixture
def share(tmp_path, cloudflared):
    """`share(database=None, **limits)` starts a `Shared`."""
    with ExitStack() as running:

        def start(database=None, **limits):
            server = Server(tmp_path, database, **{"arguments": ["--share"]} | ROOMY | limits)
            shared = Shared(cloudflared, server).start()
            running.push(server)
            return shared

        yield start
