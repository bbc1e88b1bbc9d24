"""A table's socket: who may open it, and reading and writing it within the limits."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, NoReturn
from urllib.parse import urlsplit

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from hanpan.core.refusal import Denied, HanpanError, Refusal, refuse
from hanpan.server import metrics, version
from hanpan.server.api.services import Services, address_of
from hanpan.server.errors import invalid
from hanpan.service.encoding import encode
from hanpan.service.errors import StoreDown
from hanpan.service.limits import TokenBucket
from hanpan.service.live.connection import Connection
from hanpan.service.live.handler import RequestHandler
from hanpan.table import answers, messages

log = logging.getLogger(__name__)
router = APIRouter()

_MESSAGES: TypeAdapter[messages.FromPage] = TypeAdapter(
    Annotated[messages.FromPage, Field(discriminator="type")]
)
_HELLO_SECONDS = 10
_BURST_SECONDS = 4


@router.websocket("/_api/tables/{id}/socket")
async def table_socket(socket: WebSocket, id: str) -> None:
    services: Services = socket.app.state.services
    if not _from_our_pages(socket, services):
        metrics.refusals.labels("bad_origin").inc()
        await socket.close(1008)
        return
    address = await address_of(socket)
    # Writing to a socket that has just closed raises one of these, depending on who noticed first.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            with _counted(services, address):
                if version.is_too_old(socket.query_params.get("version")):
                    await _keep_asking_to_reload(socket)
                await _serve(socket, services, id, address)
        except HanpanError as error:
            await socket.send_text(_refusal(None, error.refusal, final=not isinstance(error, StoreDown)))
        await socket.close()


def _from_our_pages(socket: WebSocket, services: Services) -> bool:
    """Browsers always name the page's origin. Other programs name none, and hold no visitor's token."""
    origin = socket.headers.get("origin", "").lower()
    try:
        return (
            not origin
            or origin in services.origins
            or urlsplit(origin).netloc == socket.headers.get("host", "").lower()
        )
    except ValueError:
        return False


@contextmanager
def _counted(services: Services, address: str) -> Iterator[None]:
    sockets, limits = services.sockets, services.limits
    if sockets[address] >= limits.sockets_per_address:
        raise Denied(429, "too_many_sockets")
    if sockets.total() >= limits.sockets:
        raise Denied(503, "server_full")
    sockets[address] += 1
    metrics.sockets.inc()
    try:
        yield
    finally:
        metrics.sockets.dec()
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]


async def _keep_asking_to_reload(socket: WebSocket) -> NoReturn:
    """The refusal is not final and answers no request, so the page keeps its unsent moves."""
    while True:
        await _receive(socket)
        await socket.send_text(_refusal(None, version.ask_to_reload().refusal))
        await asyncio.sleep(1)


async def _serve(socket: WebSocket, services: Services, id: str, address: str) -> None:
    try:
        hello = _read(await asyncio.wait_for(_receive(socket), _HELLO_SECONDS), services)
    except TimeoutError:
        return
    if not isinstance(hello, messages.Hello):
        raise Denied(401, "no_token")
    live = await services.tables.get(id)
    client = Connection(services.returns.player(hello.token))
    handler = RequestHandler(services, live, client, address)
    handler.begin()
    tasks = [
        asyncio.create_task(work)
        for work in (_write(socket, client), _listen(socket, services, client, handler))
    ]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        live.leave(client)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _write(socket: WebSocket, client: Connection) -> None:
    while text := await client.next_message():
        await socket.send_text(text)


async def _listen(socket: WebSocket, services: Services, client: Connection, handler: RequestHandler) -> None:
    bucket = TokenBucket(services.limits.messages_per_second * _BURST_SECONDS, _BURST_SECONDS)
    with suppress(HanpanError):  # if the database is down, the player can still ask for the seat later
        await handler.end_cover()
    while True:
        data = await _receive(socket)
        try:
            if not bucket.take():
                raise Denied(429, "too_fast")
            await handler.answer(_read(data, services))
        except HanpanError as error:
            client.send(_refusal(_key_of(data), error.refusal))
        except Exception:
            log.exception("request_failed")
            client.send(_refusal(_key_of(data), refuse("server_error")))


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return bytes(message.get("bytes") or (message.get("text") or "").encode())


def _read(data: bytes, services: Services) -> messages.FromPage:
    if len(data) > services.limits.message_bytes:
        raise Denied(413, "message_too_large", limit=services.limits.message_bytes)
    try:
        return _MESSAGES.validate_json(data)
    except ValidationError as error:
        raise invalid(error.errors()) from None


def _key_of(data: bytes) -> str | None:
    """So that even a malformed request is answered by name, if it has one."""
    with suppress(ValueError, TypeError, KeyError):
        key = orjson.loads(data)["key"]
        return key[:40] if isinstance(key, str) else None
    return None


def _refusal(key: str | None, refusal: Refusal, final: bool = False) -> str:
    metrics.refusals.labels(refusal.code).inc()
    return encode(answers.Refused(key, refusal, final))
