"""What a page is sent, as JSON text. A server has orjson, which is quicker; a browser does without."""

import json
from dataclasses import fields
from enum import Enum
from typing import Any


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    return {field.name: getattr(value, field.name) for field in fields(value)}


encode_plainly = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain).encode

try:
    from orjson import dumps
except ImportError:

    def encode(message: object) -> str:
        return encode_plainly(message)
else:

    def encode(message: object) -> str:
        return dumps(message).decode()
