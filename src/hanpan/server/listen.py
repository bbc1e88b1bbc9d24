"""Opening the port, and running an application on it."""

import errno
import gc
import ipaddress
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from hanpan.core.refusal import Unreadable, refuse
from hanpan.server import windows

LARGEST_FRAME = 2**16
"""A socket message past this is not even read: the socket is closed with code 1009."""


def open_port(host: str, port: int) -> socket.socket:
    """Raises `Unreadable`, with what to do about it."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, errno.EACCES):
            code = "port_in_use" if number == errno.EADDRINUSE else "port_forbidden"
            other = port + 1 if 1024 <= port < 65535 else 8000
            raise Unreadable(refuse(code, port=str(port), other=str(other))) from None
        raise Unreadable(refuse("bad_host", host=host)) from None


def addresses(listener: socket.socket) -> tuple[str, str | None]:
    """Where this machine's browser finds the server, and where other devices do, if they can."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        lan = _lan_address(socket.AF_INET6 if address.version == 6 else socket.AF_INET)
        return _url("::1" if address.version == 6 else "127.0.0.1", port), lan and _url(lan, port)
    return _url(host, port), None if address.is_loopback else _url(host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _lan_address(family: socket.AddressFamily) -> str | None:
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        # This only picks the route: nothing is sent, and both addresses are unassigned.
        probe.connect(("2001:db8::1" if family == socket.AF_INET6 else "192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):
        named = (
            ipaddress.ip_address(found[4][0]) for found in socket.getaddrinfo(socket.gethostname(), 0, family)
        )
        return next((str(each) for each in named if not each.is_loopback and not each.is_link_local), None)
    return None


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2**16 if hard == resource.RLIM_INFINITY else min(hard, 2**16)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def run(app: ASGIApp, listener: socket.socket) -> None:
    allow_many_sockets()
    # A collection stops every table for a moment. Leave out what was imported, look at a young object
    # only once (the -1), and seldom look at all.
    gc.freeze()
    gc.set_threshold(1000, -1, 10_000)
    sys.setswitchinterval(0.001)  # the longest that the event loop waits for one of the threads
    config = uvicorn.Config(
        app,
        loop="asyncio:SelectorEventLoop" if windows.ON_WINDOWS else "auto",
        log_config=None,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_ping_interval=30,
        ws_ping_timeout=10,
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # it would cost each socket more memory than its table needs
        timeout_graceful_shutdown=3,
    )
    uvicorn.Server(config).run([windows.BoundedListener(listener) if windows.ON_WINDOWS else listener])
