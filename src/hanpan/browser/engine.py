"""What the worker calls. A page's requests and messages are those that it would send to a server."""

import json
import logging
import re
from collections.abc import AsyncIterable, Callable
from typing import Final
from urllib.parse import parse_qsl, unquote

from hanpan.browser.host import BrowserHost
from hanpan.browser.reading import read_json
from hanpan.browser.storage import AskDatabase, BrowserStore
from hanpan.core.refusal import Denied, HanpanError, Refusal, refuse
from hanpan.core.words import card_name, speak_with, word_files
from hanpan.service.encoding import encode
from hanpan.service.live.connection import Connection
from hanpan.service.live.handler import RequestHandler
from hanpan.service.routes import ROUTES
from hanpan.service.routing import Call, Reply
from hanpan.table.answers import Refused
from hanpan.table.messages import FromPage

log = logging.getLogger(__name__)

PLAYER: Final = "me"
"""All that a browser keeps is its user's, whatever becomes of their token."""


class _PageConnection(Connection):
    def __init__(self, post: Callable[[str], None]) -> None:
        super().__init__(PLAYER)
        self._post = post

    def send(self, text: str) -> None:
        self._post(text)


class Engine:
    def __init__(self, ask_database: AskDatabase) -> None:
        self._host = BrowserHost(BrowserStore(ask_database))

    async def request(self, method: str, address: str, body: memoryview) -> tuple[int, str, str]:
        """The status, text and media type of the answer. `address` is below `/_api`, with its query."""
        try:
            reply = await self._answer(method, address, bytes(body))
        except Exception as error:
            status = (
                error.status if isinstance(error, Denied) else 422 if isinstance(error, HanpanError) else 500
            )
            return status, encode(_refusal_of(error)), "application/json"
        return 200, reply.text, reply.media_type

    async def _answer(self, method: str, address: str, body: bytes) -> Reply:
        if len(body) > self._host.limits.body_bytes:
            raise Denied(413, "message_too_large", limit=self._host.limits.body_bytes)
        path, _, query = address.partition("?")
        for route in ROUTES:
            found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path), path)
            if found and route.method == method:
                given = dict(parse_qsl(query)) | {
                    name: unquote(part) for name, part in found.groupdict().items()
                }
                return await route.answer(Call(self._host, "", body), given, lambda: PLAYER)
        raise Denied(404, "not_found")

    async def join(self, id: str, heard: AsyncIterable[str], post: Callable[[str], None]) -> None:
        """A page's socket to a table, until it has nothing more to say."""
        client = _PageConnection(post)
        try:
            live = await self._host.tables.get(id)
            handler = RequestHandler(self._host, live, client, "")
            handler.begin()
        except Exception as error:
            return post(encode(Refused(None, _refusal_of(error), final=True)))
        try:
            async for text in heard:
                try:
                    await handler.answer(read_json(FromPage, text))
                except Exception as error:
                    post(encode(Refused(json.loads(text).get("key"), _refusal_of(error))))
        finally:
            live.leave(client)

    async def refresh(self, id: str) -> None:
        await self._host.tables.refresh(id)

    # The referee's sentences are put together by the pages' Fluent, since Python's is too large to download.

    def speak_with(self, say: Callable[[str, str, str], str]) -> None:
        speak_with(lambda lang, message, params: say(lang, message, encode(params)))

    def catalogue(self, lang: str) -> str:
        return "\n".join(path.read_text("utf-8") for path in word_files(lang))

    def card_name(self, lang: str, card: str) -> str:
        return card_name(lang, card)


def _refusal_of(error: Exception) -> Refusal:
    if isinstance(error, HanpanError):
        return error.refusal
    log.error("request_failed", exc_info=error)
    return refuse("engine_error")
