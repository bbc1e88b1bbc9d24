"""The requests of pads and clubs. Keys travel in a header, so that no address holds a secret."""

import re
from collections.abc import Callable
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Header, Path, Request, Response

from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.server.api.bodies import json_response
from hanpan.server.api.services import AddressDep, Services, ServicesDep
from hanpan.server.logs import club_tables, clubs
from hanpan.server.logs.edits import KEY, read_edits, read_exchange
from hanpan.server.logs.storage import Log, answer_text, hashed
from hanpan.service.errors import Conflict
from hanpan.table.answers import TableLink

router = APIRouter()

_MOST_KEYS = 50


async def _keys(hanpan_keys: Annotated[str, Header()]) -> list[str]:
    keys = hanpan_keys.split()
    if not 0 < len(keys) <= _MOST_KEYS or not all(re.fullmatch(KEY, key) for key in keys):
        raise Denied(422, "bad_message", name="hanpan-keys")
    return keys


KeysDep = Annotated[list[str], Depends(_keys)]


async def _answer(services: Services, exchange: Callable[[sa.Connection], dict[str, Any]]) -> Response:
    """An exchange is safe to repeat."""
    try:
        fields = await services.store.run(exchange)
    except Conflict:  # another phone made the log at the same moment
        fields = await services.store.run(exchange)
    return Response(answer_text(fields), media_type="application/json")


def _creator(services: Services, address: str) -> Callable[[Log, str], None]:
    def create(log: Log, game: str) -> None:
        if not services.new_pads[address].take():
            raise Denied(429, "pad_too_many")
        log.create(game, services.limits.pads)

    return create


@router.post("/_api/pad")
async def exchange_pad(
    keys: KeysDep, request: Request, services: ServicesDep, address: AddressDep
) -> Response:
    """Whoever has a pad's key may read it, add to it and end it. The first delivery makes the pad."""
    sent = read_exchange(await request.body())
    edits, refused = read_edits(sent.edits)
    if edits and sent.game not in GAMES:
        raise Denied(422, "bad_message", name="game")

    def exchange(connection: sa.Connection) -> dict[str, Any]:
        log = Log(connection, hashed(keys[0]), lock=bool(edits))
        if log.game and not log.size:
            raise Denied(410, "pad_ended")
        if edits and not log.game:
            _creator(services, address)(log, sent.game)
        if edits and log.game != sent.game:
            raise Denied(409, "pad_other_game")
        left_out = log.append(log.lacking(edits), services.limits.pad_bytes - log.size) if edits else []
        if not log.size:
            raise Denied(404, "pad_not_found")
        news = log.after(sent.cursor)
        return {
            "game": log.game,
            "edits": [row.body for row in news.rows],
            "cursor": news.cursor,
            "whole": news.whole,
            "refused": refused | dict.fromkeys(left_out, "pad_full"),
        }

    return await _answer(services, exchange)


@router.delete("/_api/pad", status_code=204)
async def end_pad(keys: KeysDep, services: ServicesDep) -> None:
    """Ends sharing for everybody. Safe to repeat."""
    await services.store.run(lambda connection: Log(connection, hashed(keys[0])).end())


@router.post("/_api/club")
async def exchange_club(
    keys: KeysDep, request: Request, services: ServicesDep, address: AddressDep
) -> Response:
    sent, create = read_exchange(await request.body()), _creator(services, address)
    try:
        return await _answer(
            services, lambda connection: clubs.exchange(connection, keys, sent, services.limits, create)
        )
    except Conflict:
        raise Denied(409, "club_link_taken") from None


@router.post("/_api/club/tables/{id}")
async def play_online(
    id: Annotated[str, Path(pattern=r"^[a-z0-9]{1,40}$")],
    keys: KeysDep,
    services: ServicesDep,
    address: AddressDep,
) -> Response:
    table = await club_tables.open_table(services, keys, id, address)
    return json_response(TableLink(table.id, table.code))
