"""JSON bodies, in and out."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError

from hanpan.core.refusal import Denied
from hanpan.server.errors import invalid
from hanpan.service.encoding import encode

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


async def read_body(request: Request, kind: type[T]) -> T:
    return read_json(kind, await request.body())


def read_json(kind: type[T], data: bytes) -> T:
    """Raises `Denied`, naming the field that is wrong."""
    try:
        body: T = _adapter(kind).validate_json(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Denied(400, "bad_message", name="HTTP") from None
    except ValidationError as error:
        raise invalid(error.errors()) from None
    return body


def json_response(content: Any, status: int = 200) -> Response:
    return Response(encode(content), status, media_type="application/json")
