"""The HTTP routes of tables. The token goes in `Authorization: Bearer`, and an error's body is a `Refusal`.

GET  /_api/tables                             -> list[GameSummary], the caller's, newest first
GET  /_api/open-tables                        -> list[OpenTable]
GET  /_api/codes/CODE                         -> TableLink
GET  /_api/site                               -> Site

The routes of `hanpan.service.routes`, which a browser can also answer, are served from here too.
"""

import time
import unicodedata
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.server.api.bodies import json_response
from hanpan.server.api.services import AddressDep, PlayerDep, ServicesDep, token_of
from hanpan.server.api.visitors import is_own_machine
from hanpan.service.routes import ROUTES
from hanpan.service.routing import Call, Route
from hanpan.table import frames
from hanpan.table.answers import OpenTable, TableLink

router = APIRouter()

_LISTED_SECONDS = 3 * 3600
_MOST_LISTED = 50


@dataclass(frozen=True, slots=True)
class Site:
    address: str | None
    """Where other devices reach this server, if they can."""
    has_tunnel: bool
    own_bots: dict[str, list[str]]
    """By game, the names of the bots that a lobby offers besides the levels."""


@router.get("/healthz")
async def health(services: ServicesDep) -> Response:
    await services.store.check_writable()
    return json_response({"status": "ok"})


@router.get("/metrics")
async def metrics(request: Request, services: ServicesDep) -> Response:
    if not services.open_metrics and not is_own_machine(request):
        raise Denied(403, "metrics_closed")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/_api/site")
async def site(services: ServicesDep) -> Response:
    own_bots = {game: services.own_bots(game) for game in GAMES}
    return json_response(Site(services.address, services.has_tunnel, own_bots))


@router.get("/_api/tables")
async def my_games(services: ServicesDep, player: PlayerDep) -> Response:
    return json_response(await services.tables.stored.games_of(player))


@router.get("/_api/open-tables")
async def open_tables(services: ServicesDep) -> Response:
    """The listed lobbies that have room, and somebody there to play with."""
    found = []
    for id in await services.tables.stored.listed(time.time() - _LISTED_SECONDS, _MOST_LISTED):
        try:
            live = await services.tables.get(id)
        except Denied:
            continue  # there is no room to load it, so nobody is there
        setup, online = live.table.setup, live.presence.online
        if setup.listed and online and not all(chair.player for chair in setup.chairs):
            found.append(
                OpenTable(id, setup.game, frames.seats_of(live.table, online), setup.seat_of(setup.host))
            )
    return json_response(found)


@router.get("/_api/codes/{typed}")
async def find_table(typed: str, services: ServicesDep, address: AddressDep) -> Response:
    code = "".join(letter for letter in unicodedata.normalize("NFKC", typed) if letter.isalnum())
    if len(code) != 6 or not code.isdecimal():
        raise Denied(422, "bad_code")
    services.allow_guess(address)
    # Counted first, so that guesses sent all at once are counted too.
    bucket = services.wrong_codes[address]
    bucket.take()
    id = await services.tables.stored.find(code)
    if id is None:
        raise Denied(404, "no_such_code")
    bucket.give_back()
    return json_response(TableLink(id, code))


def _serve(route: Route) -> None:
    async def endpoint(request: Request, services: ServicesDep, address: AddressDep) -> Response:
        call, given = (
            Call(services, address, await request.body()),
            {**request.query_params, **request.path_params},
        )
        text, media_type, filename = await route.answer(
            call, given, lambda: services.returns.player(token_of(request))
        )
        headers = {"Content-Disposition": f'attachment; filename="{filename}"'} if filename else None
        return Response(text, headers=headers, media_type=media_type)

    router.add_api_route(f"/_api{route.path}", endpoint, methods=[route.method])


for _route in ROUTES:
    _serve(_route)
