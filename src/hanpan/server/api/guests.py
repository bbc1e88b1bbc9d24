"""Coming back at a tunnel's new address. `returns.py` says how it works.

PUT  /_api/guest?name&pads&clubs        Keeps the body, a backup of the caller's browser
GET  /_api/guest                        -> Arrival
POST /_api/guest/ask                    -> ReturnAsk. Safe to repeat, and the way to wait for the answer
GET  /_api/guests/ID/backup             That guest's backup, for the browser that may become them
POST /_api/guests/ID/return             The caller becomes that guest

For the server's own machine:

GET  /_api/guests                       -> list[Guest], those who are not back yet
POST /_api/guests/ID/allow?number       The browser that shows this number may become that guest
"""

import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Query, Request, Response

from hanpan.core.refusal import Denied
from hanpan.server.api.bodies import json_response
from hanpan.server.api.services import AddressDep, PlayerDep, Services, ServicesDep, TokenDep
from hanpan.server.api.visitors import is_own_machine
from hanpan.table.answers import GameSummary
from hanpan.table.setup import hashed


@dataclass(frozen=True, slots=True)
class Arrival:
    may_return: bool
    """Somebody from an earlier address is not back yet, and this browser could be theirs."""


@dataclass(frozen=True, slots=True)
class ReturnAsk:
    number: str
    guest: str | None
    """Who this browser has been said to be."""
    name: str


@dataclass(frozen=True, slots=True)
class Guest:
    id: str
    name: str
    pads: int
    clubs: int
    updated: float
    last_game: GameSummary | None


async def _behind_a_tunnel(services: ServicesDep) -> None:
    if not services.has_tunnel:
        raise Denied(404, "not_found")


async def _on_own_machine(request: Request) -> None:
    if not is_own_machine(request):
        raise Denied(403, "own_machine_only")


router = APIRouter(dependencies=[Depends(_behind_a_tunnel)])
_Count = Annotated[int, Query(ge=0, le=10**6)]


async def _absent(services: Services) -> list[sa.Row[Any]]:
    return [row for row in await services.guests.listed() if row.player not in services.returns.here]


@router.put("/_api/guest", status_code=204)
async def keep(
    request: Request,
    services: ServicesDep,
    player: PlayerDep,
    address: AddressDep,
    name: Annotated[str, Query(max_length=20)],
    pads: _Count,
    clubs: _Count,
) -> None:
    if player not in services.returns.here:
        services.allow_new_guest(address)
    printable = "".join(filter(str.isprintable, name))
    await services.guests.put(player, printable, pads, clubs, await request.body())
    services.returns.here.add(player)


@router.get("/_api/guest")
async def arrive(services: ServicesDep, token: TokenDep) -> Response:
    others = [row for row in await _absent(services) if row.player != hashed(token)]
    return json_response(Arrival(bool(others) and not services.returns.has_returned(token)))


@router.post("/_api/guest/ask")
async def ask(services: ServicesDep, token: TokenDep, address: AddressDep) -> Response:
    if not (asked := services.returns.ask_of(token)):
        services.allow_new_guest(address)
        asked = services.returns.new_ask(token)
    return json_response(ReturnAsk(asked.number, asked.guest, asked.name))


@router.get("/_api/guests/{id}/backup")
async def backup(id: str, services: ServicesDep, token: TokenDep) -> Response:
    services.returns.allowed(token, id)
    return Response(await services.guests.backup(id), media_type="application/gzip")


@router.post("/_api/guests/{id}/return", status_code=204)
async def come_back(id: str, services: ServicesDep, token: TokenDep) -> None:
    services.returns.complete(token, id)
    # What the browser made here meanwhile goes into the guest's next backup.
    await services.guests.drop_unless_played(hashed(token))


@router.get("/_api/guests", dependencies=[Depends(_on_own_machine)])
async def absent_guests(services: ServicesDep) -> Response:
    found = []
    for row in await _absent(services):
        games: list[Any] = await services.tables.stored.games_of(row.player)
        found.append(Guest(row.player, row.name, row.pads, row.clubs, row.updated, next(iter(games), None)))
    return json_response(found)


@router.post("/_api/guests/{id}/allow", status_code=204, dependencies=[Depends(_on_own_machine)])
async def allow(id: str, number: str, services: ServicesDep) -> None:
    row = next((row for row in await services.guests.listed() if row.player == id), None)
    if row is None:
        raise Denied(404, "not_found")
    digits = "".join(filter(str.isdecimal, unicodedata.normalize("NFKC", number)))
    services.returns.allow(digits, id, row.name)
