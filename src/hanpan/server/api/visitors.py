"""Where a request comes from."""

import ipaddress
import re

from starlette.requests import HTTPConnection

_ADDED_BY_PROXIES = ("x-forwarded-for", "forwarded", "cf-connecting-ip")
_LOOPBACK_HOST = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?")


def counted_address(connection: HTTPConnection, header: str | None) -> str:
    """What limits are counted by. One IPv6 network has countless addresses, and counts as one.

    Uvicorn has already replaced the address of a proxy that it trusts with the one in `X-Forwarded-For`.
    """
    named = connection.headers.getlist(header) if header else []
    host = named[-1].rpartition(",")[2].strip() if named else _peer(connection)
    address = _parsed(host)
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.ip_network((address, 64), strict=False))
    return str(address or "")


def is_own_machine(connection: HTTPConnection) -> bool:
    """A tunnel or a proxy connects from loopback too, and so does another site whose name leads there."""
    address = _parsed(_peer(connection))
    return bool(
        address
        and address.is_loopback
        and _LOOPBACK_HOST.fullmatch(connection.headers.get("host", ""))
        and not any(name in connection.headers for name in _ADDED_BY_PROXIES)
    )


def _peer(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _parsed(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, ipaddress.IPv6Address) else address
