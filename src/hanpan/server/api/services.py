"""What routes are given: the server's parts, and who is asking."""

import ipaddress
import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from hanpan.core.refusal import Denied
from hanpan.server.limits import Limits, TokenBuckets
from hanpan.server.live.tables import LiveTables
from hanpan.server.storage.store import Store
from hanpan.table.setup import Player, hashed

TOKEN = re.compile(r"[\w-]{22,128}")


class Services:
    def __init__(
        self, store: Store, limits: Limits, address: str | None = None, origins: Sequence[str] = ()
    ) -> None:
        self.store, self.limits = store, limits
        self.address = address
        """Where other devices reach this server, if they can."""
        self.origins = {origin.rstrip("/").lower() for origin in origins}
        self.tables = LiveTables(store, limits)
        self.requests = TokenBuckets(limits.requests_per_minute, 60)
        self.new_tables = TokenBuckets(limits.new_tables_per_hour, 3600)
        self.new_pads = TokenBuckets(limits.new_pads_per_hour, 3600)
        self.wrong_codes = TokenBuckets(limits.wrong_codes_per_minute, 60)
        self.sockets: Counter[str] = Counter()
        """By address."""

    def allow_new_table(self, address: str) -> None:
        if not self.new_tables[address].take():
            raise Denied(429, "too_many_tables")

    def allow_guess(self, address: str) -> None:
        """When wrong codes empty the bucket, right ones wait too: else guessing is not slowed."""
        if not self.wrong_codes[address].available():
            raise Denied(429, "too_many_guesses")


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def address_of(connection: HTTPConnection) -> str:
    """What limits are counted by. One IPv6 network has countless addresses, and counts as one."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return host


async def _token(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme != "Bearer" or not TOKEN.fullmatch(token):
        raise Denied(401, "no_token")
    return token


async def _player(connection: HTTPConnection) -> Player:
    return hashed(await _token(connection))


ServicesDep = Annotated[Services, Depends(_services)]
AddressDep = Annotated[str, Depends(address_of)]
TokenDep = Annotated[str, Depends(_token)]
PlayerDep = Annotated[Player, Depends(_player)]
