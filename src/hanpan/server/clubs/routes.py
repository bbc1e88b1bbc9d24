"""A club's edits, followed and delivered as a pad's are. The key in the address says who is asking."""

from typing import Annotated, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from hanpan.core.refusal import Denied
from hanpan.server.api.bodies import read_body
from hanpan.server.api.services import AddressDep, ServicesDep
from hanpan.server.clubs import links
from hanpan.server.clubs.links import Access, Role
from hanpan.server.pads import storage
from hanpan.server.pads.edits import Delivery
from hanpan.server.pads.routes import Cursor
from hanpan.service.errors import Conflict

router = APIRouter()

_KEY = r"^[0-9a-f]{24}$"
Key = Annotated[str, Field(pattern=_KEY)]
KeyInPath = Annotated[str, Path(pattern=_KEY)]

ENTERED = "entered:"
"""Members write only keys that begin so. A result that the organiser has written outranks theirs."""


class OtherLinks(BaseModel):
    members: Key
    public: Key


class ClubDelivery(Delivery):
    game: Literal["club"]
    links: OtherLinks | None = None
    """Makes the club if the server has none for this key, which is then the organiser's."""


class Replacement(BaseModel):
    role: Role
    key: Key


def _news(connection: sa.Connection, access: Access, cursor: str) -> Response:
    if storage.game_of(connection, access.club) is None:
        raise Denied(404, "club_not_found")
    return JSONResponse(
        vars(storage.read(connection, access.club, cursor)) | links.shown_to(connection, access)
    )


def _may_deliver(role: Role, delivery: Delivery) -> bool:
    return role == "organiser" or (
        role == "members" and all(it.key.startswith(ENTERED) for it in delivery.edits)
    )


@router.get("/_api/clubs/{key}")
async def follow(key: KeyInPath, services: ServicesDep, cursor: Cursor = "") -> Response:
    return await services.store.run(
        lambda connection: _news(connection, links.require(connection, key), cursor)
    )


@router.post("/_api/clubs/{key}")
async def deliver(
    key: KeyInPath, request: Request, services: ServicesDep, address: AddressDep, cursor: Cursor = ""
) -> Response:
    """Safe to repeat."""
    delivery = await read_body(request, ClubDelivery)
    is_new = await services.store.run(lambda connection: links.find(connection, key)) is None
    if is_new and delivery.links and not services.new_pads[address].take():
        raise Denied(429, "pad_too_many")

    def exchange(connection: sa.Connection) -> Response:
        if delivery.links and not links.find(connection, key):
            links.create(
                connection,
                {"organiser": key, "members": delivery.links.members, "public": delivery.links.public},
            )
        access = links.require(connection, key)
        if not _may_deliver(access.role, delivery):
            raise Denied(403, "club_not_allowed")
        storage.add(connection, access.club, delivery, services.limits)
        return _news(connection, access, cursor)

    try:
        return await services.store.run(exchange)
    except Conflict:
        raise Denied(409, "club_link_taken") from None


@router.post("/_api/clubs/{key}/links", status_code=204)
async def replace_link(key: KeyInPath, request: Request, services: ServicesDep) -> None:
    new = await read_body(request, Replacement)
    try:
        await services.store.run(
            lambda connection: links.replace(connection, links.require(connection, key), new.role, new.key)
        )
    except Conflict:
        raise Denied(409, "club_link_taken") from None
