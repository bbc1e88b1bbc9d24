"""Values as text: JSON for a store, and for a link that JSON compressed into letters and digits.

No chat cuts off the last of those, and zlib's checksum finds a code that is cut short or changed.
"""

import json
import string
import zlib
from dataclasses import fields
from typing import Any, Final

from hanpan.table.messages import plain_name

_DIGITS: Final = string.digits + string.ascii_letters
_LONGEST_JSON: Final = 2**20


def dumps(value: Any) -> str:
    """A dataclass's fields are left out where they have their defaults."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_changed_fields)


def _changed_fields(value: Any) -> dict[str, Any]:
    return {it.name: getattr(value, it.name) for it in fields(value) if getattr(value, it.name) != it.default}


def pack(value: Any) -> str:
    number, digits = int.from_bytes(zlib.compress(dumps(value).encode(), 9)), []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(digits)


def unpack(code: str) -> bytes:
    """The JSON. Raises `ValueError`."""
    number, unpacker = 0, zlib.decompressobj()
    for letter in reversed(code):
        number = number * len(_DIGITS) + _DIGITS.index(letter)
    try:
        text = unpacker.decompress(number.to_bytes(-(-number.bit_length() // 8)), _LONGEST_JSON)
    except zlib.error as error:
        raise ValueError from error
    if not unpacker.eof:
        raise ValueError
    return text


def plain(name: str) -> str:
    """A name from a link, which may hold anything that JSON can."""
    return plain_name(name.encode(errors="ignore").decode())
