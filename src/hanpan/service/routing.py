"""How a route is declared, so that a server and a browser can both answer it.

A route's function takes a `Call`. Its other parameters are filled by name from the path and the query, and
`player` with whoever asks; `anybody` is the same, but empty for a request without a token.
It returns a `Reply`, or anything that can be sent as JSON.
"""

import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from inspect import Parameter, signature
from typing import Annotated, Any, Final, Literal, NamedTuple, TypeVar, get_args, get_origin

from hanpan.core.refusal import Denied
from hanpan.service.encoding import encode
from hanpan.service.host import Host
from hanpan.table.setup import Player

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])

Id = Annotated[str, r"[a-z0-9-]{1,32}"]
Number = Annotated[int, r"[0-9]{1,6}|1000000"]
_PATTERNS: Final = {int: r"[-+]?[0-9]{1,99}", str: r"(?s).*"}


class Call(NamedTuple):
    host: Host
    address: str
    """What limits are counted by."""
    body: bytes

    def read(self, kind: type[T]) -> T:
        return self.host.read(kind, self.body)


class Reply(NamedTuple):
    text: str
    media_type: str = "application/json"
    filename: str | None = None


class Route:
    def __init__(self, method: str, path: str, handler: Callable[..., Awaitable[object]]) -> None:
        self.method, self.path, self._handler = method, path, handler
        _, *self._parameters = signature(handler).parameters.values()

    async def answer(self, call: Call, given: Mapping[str, str], asker: Callable[[], Player]) -> Reply:
        """`given` has the parts of the path and the query. Raises `HanpanError`."""
        askers: dict[str, Callable[[], Player]] = {"player": asker, "anybody": partial(_if_known, asker)}
        arguments = {
            each.name: askers[each.name]() if each.name in askers else _argument(each, given.get(each.name))
            for each in self._parameters
        }
        answer = await self._handler(call, **arguments)
        return answer if isinstance(answer, Reply) else Reply(encode(answer))


def _if_known(asker: Callable[[], Player]) -> Player:
    try:
        return asker()
    except Denied:
        return ""


def _argument(parameter: Parameter, text: str | None) -> Any:
    if text is None and parameter.default is not Parameter.empty:
        return parameter.default
    hint = parameter.annotation
    if get_origin(hint) is Literal:
        kind, pattern = str, "|".join(get_args(hint))
    else:
        kind, pattern = get_args(hint) or (hint, _PATTERNS[hint])
    if text is None or not re.fullmatch(pattern, text):
        raise Denied(422, "bad_message", name=parameter.name)
    return kind(text)


class Router:
    """Paths are below `/_api`."""

    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix
        self.routes: list[Route] = []

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._adding("GET", path)

    def post(self, path: str) -> Callable[[Handler], Handler]:
        return self._adding("POST", path)

    def _adding(self, method: str, path: str) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.routes.append(Route(method, self._prefix + path, handler))
            return handler

        return add
