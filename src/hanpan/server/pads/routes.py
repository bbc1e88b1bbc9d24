"""A pad's id is its only secret: whoever has the link may read it, add to it and end it."""

from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import JSONResponse

from hanpan.core.refusal import Denied
from hanpan.server.api.bodies import read_body
from hanpan.server.api.services import AddressDep, ServicesDep
from hanpan.server.pads import storage
from hanpan.server.pads.edits import PadDelivery
from hanpan.service.errors import Conflict

router = APIRouter()

PadId = Annotated[str, Path(pattern=r"^[0-9a-f]{24}$")]
Cursor = Annotated[str, Query(pattern=r"^[0-9a-f]{0,16}$")]


def _answer(news: storage.News) -> Response:
    """Not with orjson: a value is whatever JSON a phone sent, and orjson refuses very large numbers."""
    return JSONResponse(vars(news))


@router.get("/_api/pads/{pad}")
async def follow(pad: PadId, services: ServicesDep, cursor: Cursor = "") -> Response:
    return _answer(await services.store.run(lambda connection: storage.read(connection, pad, cursor)))


@router.post("/_api/pads/{pad}")
async def deliver(
    pad: PadId, request: Request, services: ServicesDep, address: AddressDep, cursor: Cursor = ""
) -> Response:
    """Safe to repeat. The answer is that of `follow`, and so includes the edits just delivered."""
    delivery = await read_body(request, PadDelivery)
    is_new = await services.store.run(lambda connection: storage.game_of(connection, pad)) is None
    if is_new and not services.new_pads[address].take():
        raise Denied(429, "pad_too_many")

    def exchange(connection: sa.Connection) -> storage.News:
        storage.add(connection, pad, delivery, services.limits)
        return storage.read(connection, pad, cursor)

    try:
        return _answer(await services.store.run(exchange))
    except Conflict:  # another phone made the pad at the same moment
        return _answer(await services.store.run(exchange))


@router.delete("/_api/pads/{pad}", status_code=204)
async def end(pad: PadId, services: ServicesDep) -> None:
    """Ends sharing for everybody. Safe to repeat."""
    await services.store.run(lambda connection: storage.end(connection, pad))
