"""What the server sends, as JSON text."""

from dataclasses import replace

import orjson

from hanpan.table.answers import Frame


def encode(message: object) -> str:
    return orjson.dumps(message).decode()


class FrameEncoder:
    """For the frames of one moment.

    Most of a view is the same for every seat, so a field that equals the last seat's is not encoded again.
    """

    def __init__(self) -> None:
        self._encoded: dict[str, tuple[object, orjson.Fragment]] = {}

    def encode(self, frame: Frame) -> str:
        if frame.view is None:
            return encode(frame)
        view = {
            name: self._field(name, getattr(frame.view, name)) for name in frame.view.__dataclass_fields__
        }
        return encode(replace(frame, view=view))

    def _field(self, name: str, value: object) -> object:
        if not isinstance(value, tuple):
            return value
        if name not in self._encoded or self._encoded[name][0] != value:
            self._encoded[name] = value, orjson.Fragment(orjson.dumps(value))
        return self._encoded[name][1]
