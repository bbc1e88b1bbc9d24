"""What routes are given: the server's parts, and who is asking."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from hanpan.core.refusal import Denied
from hanpan.server.api.bodies import read_json
from hanpan.server.api.visitors import counted_address
from hanpan.server.limits import Limits, TokenBuckets
from hanpan.server.live.tables import LiveTables
from hanpan.server.returns import Returns
from hanpan.server.storage.guests import GuestStore
from hanpan.server.storage.store import Store
from hanpan.server.storage.texts import TextStore
from hanpan.server.workers.bounded import BoundedWorker
from hanpan.server.workers.own_bots import OwnBot
from hanpan.service.host import Costly, Host
from hanpan.table.setup import Player

TOKEN = re.compile(r"[\w-]{22,128}")
T = TypeVar("T")


class Services(Host):
    id_prefix, is_public = "", True
    limits: Limits
    tables: LiveTables

    def __init__(
        self,
        store: Store,
        limits: Limits,
        address: str | None = None,
        origins: Sequence[str] = (),
        own_bots: Mapping[str, OwnBot] | None = None,
        open_metrics: bool = False,
        address_header: str | None = None,
        has_tunnel: bool = False,
    ) -> None:
        super().__init__()
        self.store, self.limits, self.open_metrics = store, limits, open_metrics
        self.address = address
        """Where other devices reach this server, if they can."""
        self.address_header, self.has_tunnel = address_header, has_tunnel
        self.guests, self.returns = GuestStore(store, limits.guests), Returns()
        self.origins = {origin.rstrip("/").lower() for origin in origins}
        self.tables, self.texts = LiveTables(store, limits, own_bots), TextStore(store)
        self._own_bots = own_bots or {}
        # These processes give way to the bots of live tables.
        self.replays, self.quick, self.slow = self._workers = (
            BoundedWorker(niceness=7, longest_queue=32, busy_code="server_busy"),
            BoundedWorker(niceness=7, longest_queue=16, busy_code="coach_busy"),
            BoundedWorker(niceness=10, longest_queue=8, busy_code="coach_busy"),
        )
        self._coach_shares = {
            "hint": TokenBuckets(limits.hints_per_minute, 60),
            "review": TokenBuckets(limits.reviewed_rounds_per_hour, 3600),
            "upload": TokenBuckets(limits.uploads_per_hour, 3600),
        }
        self.requests = TokenBuckets(limits.requests_per_minute, 60)
        self.new_tables = TokenBuckets(limits.new_tables_per_hour, 3600)
        self.new_pads = TokenBuckets(limits.new_pads_per_hour, 3600)
        self._new_guests = TokenBuckets(limits.new_guests_per_hour, 3600)
        self.wrong_codes = TokenBuckets(limits.wrong_codes_per_minute, 60)
        self.sockets: Counter[str] = Counter()
        """By address."""

    async def close(self) -> None:
        for worker in self._workers:
            worker.close()
        await self.tables.close()

    def read(self, kind: type[T], body: bytes) -> T:
        return read_json(kind, body)

    def own_bots(self, game: str) -> list[str]:
        return [name for name, bot in self._own_bots.items() if game in bot.games]

    def allow_new_table(self, address: str) -> None:
        if not self.new_tables[address].take():
            raise Denied(429, "too_many_tables")

    def allow_new_guest(self, address: str) -> None:
        if not self._new_guests[address].take():
            raise Denied(429, "too_fast")

    def allow_guess(self, address: str) -> None:
        """When wrong codes empty the bucket, right ones wait too: else guessing is not slowed."""
        if not self.wrong_codes[address].available():
            raise Denied(429, "too_many_guesses")

    def count_wrong_guess(self, address: str) -> None:
        self.wrong_codes[address].take()

    def spend(self, on: Costly, address: str) -> None:
        if not self._coach_shares[on][address].take():
            raise Denied(429, "coach_limit")


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def address_of(connection: HTTPConnection) -> str:
    return counted_address(connection, (await _services(connection)).address_header)


def token_of(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme != "Bearer" or not TOKEN.fullmatch(token):
        raise Denied(401, "no_token")
    return token


async def _token(connection: HTTPConnection) -> str:
    return token_of(connection)


async def _player(connection: HTTPConnection) -> Player:
    return (await _services(connection)).returns.player(token_of(connection))


ServicesDep = Annotated[Services, Depends(_services)]
AddressDep = Annotated[str, Depends(address_of)]
TokenDep = Annotated[str, Depends(_token)]
PlayerDep = Annotated[Player, Depends(_player)]
