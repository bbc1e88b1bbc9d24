"""What the server sends, as JSON text."""

import orjson


def encode(message: object) -> str:
    return orjson.dumps(message).decode()
