"""A Cloudflare quick tunnel: a public HTTPS address for a server on loopback, until the server ends."""

import platform
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Final

from hanpan.core.refusal import Refusal, Unreadable, refuse
from hanpan.server import tether

ADDRESS_HEADER: Final = "CF-Connecting-IP"
"""Cloudflare writes the visitor's address there, whatever the visitor sent."""

# `api` is where cloudflared asks for a tunnel, and its errors name that address.
_ADDRESS: Final = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
_LOG_LINE: Final = re.compile(r"(?:\S+ (DBG|INF|WRN|ERR|FTL) )?(.*)")
_CONNECTED: Final = "Registered tunnel connection"
_LOST: Final = "Retrying connection"
_ADDRESS_SECONDS = 30
"""cloudflared itself gives up after 15."""
_CONNECTION_SECONDS = 5

_OPTIONS: Final = (
    "--no-autoupdate",  # an update restarts it, at another address
    "--config=",  # the rules in a config.yml would take the place of --url
    "--protocol=http2",  # a quick tunnel otherwise insists on UDP, which many networks block
    "--loglevel=info",
    "--grace-period=1s",
)


class Tunnel:
    """Raises `Unreadable` if there is no address to be had.

    From another thread, `tell` hears when the connection to Cloudflare is lost and (with None) when it is
    back, and `on_failure` is called if cloudflared ends by itself. `failure` then says why.
    """

    def __init__(
        self, origin: str, tell: Callable[[Refusal | None], None], on_failure: Callable[[], None]
    ) -> None:
        self.address = ""
        self.failure: Refusal | None = None
        self._tell, self._on_failure = tell, on_failure
        self._errors: list[str] = []
        self._named, self._connected = threading.Event(), threading.Event()
        self._in_use = self._lost = self._closed = False
        self._process = subprocess.Popen(
            [sys.executable, "-I", tether.__file__, _program(), "tunnel", *_OPTIONS, "--url", origin],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # Ctrl+C is for the server, which closes the tunnel last
        )
        threading.Thread(target=self._read, name="tunnel", daemon=True).start()
        self._named.wait(_ADDRESS_SECONDS)
        # A phone that asks for the name too early may remember that there was none.
        is_connected = bool(self.address) and self._connected.wait(_CONNECTION_SECONDS)
        self._in_use = True
        if self.failure or not self.address:
            self.close()
            raise Unreadable(self.failure or refuse("tunnel_silent", seconds=_ADDRESS_SECONDS))
        if not is_connected:
            self._note_lost()

    def close(self) -> None:
        self._closed = True
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._take(line.strip())
        status = self._process.wait()
        if self._closed:
            return
        self.failure = self._why_it_ended(status)
        self._named.set()
        self._connected.set()
        if self._in_use:
            self._on_failure()

    def _take(self, line: str) -> None:
        level, text = _LOG_LINE.findall(line)[0]
        if not self.address and (found := _ADDRESS.search(text)):
            self.address = f"{found[0]}/"
            self._named.set()
        elif _CONNECTED in text:
            self._errors.clear()
            self._connected.set()
            if self._lost:
                self._lost = False
                self._tell(None)
        elif _LOST in text and self._in_use:
            self._note_lost()
        elif text and level in ("", "ERR", "FTL"):  # the error that ends it has no level
            self._errors = [*self._errors[-2:], text[:300]]

    def _note_lost(self) -> None:
        if not self._lost:
            self._lost = True
            self._tell(refuse("tunnel_not_connected", cause="".join(self._errors[-1:])))

    def _why_it_ended(self, status: int) -> Refusal:
        cause = "\n".join(self._errors) or f"exit {status}"
        if self._in_use:
            return refuse("tunnel_ended", cause=cause)
        if "Too Many Requests" in cause:
            return refuse("tunnel_too_many", cause=cause)
        return refuse("tunnel_failed", cause=cause)


def _program() -> str:
    if found := shutil.which("cloudflared"):
        return found
    system = platform.system()
    if system == "Windows":
        install = "winget install --id Cloudflare.cloudflared"
    elif system == "Darwin":
        install = "brew install cloudflared"
    else:
        kind = "arm64" if platform.machine() == "aarch64" else "amd64"
        source = (
            f"https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux-{kind}"
        )
        target = "/usr/local/bin/cloudflared"
        install = f"sudo curl -fL -o {target} {source} && sudo chmod +x {target}"
    raise Unreadable(refuse("tunnel_missing", install=install))
