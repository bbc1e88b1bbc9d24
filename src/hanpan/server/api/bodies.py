"""JSON bodies, in and out."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError

from hanpan.core.refusal import Denied
from hanpan.server.encoding import encode
from hanpan.server.errors import invalid

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


async def read_body(request: Request, kind: type[T]) -> T:
    """Raises `Denied`, naming the field that is wrong."""
    try:
        body: T = _adapter(kind).validate_json((await request.body()).decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Denied(400, "bad_message", name="HTTP") from None
    except ValidationError as error:
        raise invalid(error.errors()) from None
    return body


def json_response(content: Any, status: int = 200) -> Response:
    return ready_json(encode(content), status)


def ready_json(text: str, status: int = 200) -> Response:
    return Response(text, status, media_type="application/json")
