"""A challenge that travels inside its link, for a host that the friend cannot reach.

The code is compressed JSON, written in letters and digits, of which no chat cuts off the last.
Links are shared, so this is a stored format.
"""

import json
import string
import zlib
from typing import Final, NamedTuple

from hanpan.core.fields import Fields
from hanpan.core.game import DEALER
from hanpan.core.record import Record, read_move, write_move
from hanpan.core.refusal import Denied
from hanpan.games import spec_named
from hanpan.table.messages import LONGEST_NAME, plain_name

_VERSION: Final = 1
_DIGITS: Final = string.digits + string.ascii_letters
_LONGEST_JSON: Final = 4096


class Challenge(NamedTuple):
    dealt: Record
    """Holds only the deal."""
    seat: int
    seed: str
    challenger: str
    result: int | None
    """None if a bot played the seat."""


def write_code(challenge: Challenge) -> str:
    record, rest = challenge.dealt, challenge[1:]
    deal = write_move(DEALER, record.moves[0].action)
    del deal["seat"]
    defaults = record.game.start().options
    changed = {name: value for name, value in record.options.items() if value != defaults[name]}
    facts = [_VERSION, record.game.name, record.players, changed, deal, *rest]
    text = json.dumps(facts, ensure_ascii=False, separators=(",", ":"))
    number, code = int.from_bytes(zlib.compress(text.encode(), 9)), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        code += _DIGITS[digit]
    return code


def read_code(code: str) -> Challenge:
    """Raises `Denied` if the code is cut short or changed."""
    try:
        number = 0
        for letter in reversed(code):
            number = number * len(_DIGITS) + _DIGITS.index(letter)
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(number.to_bytes(-(-number.bit_length() // 8)), _LONGEST_JSON)
        names = "version", "game", "players", "options", "deal", "seat", "seed", "challenger", "result"
        facts = Fields(dict(zip(names, json.loads(text), strict=True)))
        game, seat = spec_named(facts.get("game", str)).game, facts.get("seat", int)
        deal = read_move(game, Fields(facts.get("deal", dict) | {"seat": "dealer"}))
        state = game.start_from(facts.get("players", int), facts.get("options", dict))
        dealt = Record(game, state.players, state.options, [deal])
        if not unpacker.eof or facts.raw("version") != _VERSION or not 0 <= seat < dealt.replay().players:
            raise ValueError
        name = plain_name(facts.get("challenger", str).encode(errors="ignore").decode())[:LONGEST_NAME]
        return Challenge(dealt, seat, facts.get("seed", str), name, facts.maybe("result", int))
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise Denied(404, "challenge_damaged") from None
