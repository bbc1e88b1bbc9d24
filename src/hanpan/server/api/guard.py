"""What every HTTP request passes through: limits on the way in, and security headers on the way out."""

import re

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hanpan.core.refusal import Denied, HanpanError
from hanpan.server import metrics, version
from hanpan.server.api.bodies import json_response
from hanpan.server.api.services import Services, address_of

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)


def refusal_response(error: HanpanError) -> Response:
    metrics.refusals.labels(error.refusal.code).inc()
    return json_response(error.refusal, error.status if isinstance(error, Denied) else 422)


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app, self._services = app, services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                _secure(MutableHeaders(scope=message), connection)
            await send(message)

        is_api = scope["path"].startswith("/_api/")
        try:
            if is_api and not self._services.requests[await address_of(connection)].take():
                raise Denied(429, "too_fast")
            replay = await self._read_body(connection, receive)
            if is_api and version.is_too_old(connection.headers.get(version.HEADER)):
                raise version.ask_to_reload(scope["path"])
        except Denied as error:
            return await refusal_response(error)(scope, receive, send_secured)
        return await self._app(scope, replay, send_secured)

    async def _read_body(self, connection: HTTPConnection, receive: Receive) -> Receive:
        """Read it all here, so that no route can be sent more than the limit."""
        limit = self._services.limits.body_bytes
        size, messages = 0, list[Message]()
        too_large = Denied(413, "message_too_large", limit=limit)
        if int(connection.headers.get("content-length", 0)) > limit:
            raise too_large
        while not messages or messages[-1].get("more_body"):
            messages.append(await receive())
            size += len(messages[-1].get("body", b""))
            if size > limit:
                raise too_large
        messages.reverse()

        async def replay() -> Message:
            return messages.pop() if messages else await receive()

        return replay


def _secure(headers: MutableHeaders, connection: HTTPConnection) -> None:
    host = connection.headers.get("host", "")
    # Older Safari does not take 'self' to include sockets.
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]+", host) else ""
    headers["Content-Security-Policy"] = _POLICY + sockets
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Referrer-Policy"] = "no-referrer"
    headers.setdefault("Cache-Control", "no-store")
