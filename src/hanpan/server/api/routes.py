"""The HTTP routes. `_wire.py` lists those that the pages use."""

import asyncio
import unicodedata
from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from hanpan.core.fields import Fields
from hanpan.core.words import Lang
from hanpan.judge import judge
from hanpan.server.api.services import AddressDep, PlayerDep, ServicesDep
from hanpan.server.errors import Denied
from hanpan.server.live.connection import encode
from hanpan.table import frames
from hanpan.table.messages import NewTable, Site, TableLink
from hanpan.table.requests import new_setup

router = APIRouter()


def json_response(content: Any, status: int = 200) -> Response:
    return Response(encode(content), status, media_type="application/json")


@router.get("/healthz")
async def health(services: ServicesDep) -> Response:
    await services.store.run(lambda connection: connection.scalar(sa.text("SELECT 1")))
    return json_response({"status": "ok"})


@router.get("/metrics")
async def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/_api/site")
async def site(services: ServicesDep) -> Response:
    return json_response(Site(services.address))


@router.post("/_api/tables")
async def create_table(
    wanted: NewTable, services: ServicesDep, player: PlayerDep, address: AddressDep
) -> Response:
    setup = new_setup(player, wanted)
    services.allow_new_table(address)
    table = (await services.rooms.create(setup)).table
    return json_response(TableLink(table.id, table.code))


@router.get("/_api/tables")
async def my_games(services: ServicesDep, player: PlayerDep) -> Response:
    return json_response(await services.rooms.ledger.games_of(player))


@router.get("/_api/codes/{typed}")
async def find_table(typed: str, services: ServicesDep, address: AddressDep) -> Response:
    code = "".join(letter for letter in unicodedata.normalize("NFKC", typed) if letter.isalnum())
    if len(code) != 6 or not code.isdecimal():
        raise Denied(422, "bad_code")
    services.allow_guess(address)
    # Counted first, so that guesses sent all at once are counted too.
    allowance = services.wrong_codes[address]
    allowance.take()
    id = await services.rooms.ledger.find(code)
    if id is None:
        raise Denied(404, "no_such_code")
    allowance.give_back()
    return json_response(TableLink(id, code))


@router.get("/_api/tables/{id}/record")
async def download_record(id: str, services: ServicesDep) -> Response:
    table, record = await services.rooms.finished_record(id)
    headers = {"Content-Disposition": f'attachment; filename="hanpan-{table.game.name}-{table.id}.jsonl"'}
    return Response(await asyncio.to_thread(record.dumps), headers=headers, media_type="application/x-ndjson")


@router.get("/_api/tables/{id}/replay")
async def replay(id: str, services: ServicesDep, round: int = 1, seat: int = 0) -> Response:
    table, record = await services.rooms.finished_record(id)
    return await asyncio.to_thread(lambda: json_response(frames.replay(table, record, round, seat)))


@router.post("/_api/judge")
async def ask_judge(request: Request, services: ServicesDep, lang: Lang = "en") -> Response:
    body = await request.body()
    if len(body) > services.limits.message_bytes:
        raise Denied(413, "message_too_large", limit=services.limits.message_bytes)
    return json_response(judge(Fields.parse(body.decode(errors="replace")), lang))
