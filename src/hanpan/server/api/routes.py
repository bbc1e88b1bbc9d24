"""The HTTP routes of tables. The token goes in `Authorization: Bearer`, and an error's body is a `Refusal`.

POST /_api/tables                             NewTable -> TableLink
GET  /_api/tables                             -> list[GameSummary], the caller's, newest first
GET  /_api/open-tables                        -> list[OpenTable]
GET  /_api/codes/CODE                         -> TableLink
GET  /_api/tables/ID/record                   -> the record, once the game is over
GET  /_api/tables/ID/replay?round=1&seat=0    -> Replay, once the game is over
POST /_api/judge                              a question of `hanpan judge batch` -> its answer
GET  /_api/site                               -> Site
"""

import time
import unicodedata
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from hanpan.core.fields import Fields
from hanpan.core.refusal import Denied
from hanpan.core.words import Lang
from hanpan.games import spec_named
from hanpan.judge import judge
from hanpan.server.api.bodies import json_response, read_body, ready_json
from hanpan.server.api.services import AddressDep, PlayerDep, ServicesDep
from hanpan.server.workers import replays
from hanpan.table import frames
from hanpan.table.answers import OpenTable, TableLink
from hanpan.table.messages import NewTable
from hanpan.table.requests import new_setup

router = APIRouter()

_LISTED_SECONDS = 3 * 3600
_MOST_LISTED = 50


@dataclass(frozen=True, slots=True)
class Site:
    address: str | None
    """Where phones on the same network reach this server, if it listens beyond loopback."""


@router.get("/healthz")
async def health(services: ServicesDep) -> Response:
    await services.store.check_writable()
    return json_response({"status": "ok"})


@router.get("/metrics")
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/_api/site")
async def site(services: ServicesDep) -> Response:
    return json_response(Site(services.address))


@router.post("/_api/tables")
async def create_table(
    request: Request, services: ServicesDep, player: PlayerDep, address: AddressDep
) -> Response:
    wanted = await read_body(request, NewTable)
    setup = new_setup(spec_named(wanted.game), player, wanted)
    services.allow_new_table(address)
    table = (await services.tables.create(setup)).table
    return json_response(TableLink(table.id, table.code))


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


@router.get("/_api/tables/{id}/record")
async def download_record(id: str, services: ServicesDep) -> Response:
    table, game = await services.tables.finished_game(id)
    headers = {"Content-Disposition": f'attachment; filename="hanpan-{table.game.name}-{table.id}.jsonl"'}
    text = await services.tables.replays.run(replays.record_text, game)
    return Response(text, headers=headers, media_type="application/x-ndjson")


@router.get("/_api/tables/{id}/replay")
async def replay(id: str, services: ServicesDep, round: int = 1, seat: int = 0) -> Response:
    table, game = await services.tables.finished_game(id)
    info, of = frames.table_info(table, table.updated), replays.SeatsRound(game, round, seat)
    return ready_json(await services.tables.replays.run(replays.replay_json, info, of))


@router.post("/_api/judge")
async def ask_judge(request: Request, services: ServicesDep, lang: Lang = "en") -> Response:
    body = await request.body()
    if len(body) > services.limits.message_bytes:
        raise Denied(413, "message_too_large", limit=services.limits.message_bytes)
    return json_response(judge(Fields.parse(body.decode(errors="replace")), lang))
