"""How much one server takes. `docs/server.md` lists the values; they suit a café behind one address."""

from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, fields

from hanpan.core.refusal import Unreadable, quote, refuse
from hanpan.server import windows
from hanpan.service.limits import TableLimits, TokenBucket


@dataclass(frozen=True)
class Limits(TableLimits):
    messages_per_second: int = 30
    requests_per_minute: int = 6000
    sockets: int = 10_000
    sockets_per_address: int = 500
    tables: int = 5000
    tables_always_let_in: int = 20
    new_tables_per_hour: int = 600
    wrong_codes_per_minute: int = 20
    idle_seconds: int = 300
    pads: int = 20_000
    pad_bytes: int = 2**20
    club_bytes: int = 2**25
    new_pads_per_hour: int = 600
    guests: int = 500
    new_guests_per_hour: int = 120
    hints_per_minute: int = 600
    reviewed_rounds_per_hour: int = 1200
    uploads_per_hour: int = 60

    @classmethod
    def read(cls, settings: Iterable[str]) -> "Limits":
        """From texts such as `sockets=200`."""
        known = [field.name for field in fields(cls)]
        chosen = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            if name not in known or not value.isdecimal() or len(value) > 12 or int(value) < 1:
                raise Unreadable(refuse("bad_limit", text=quote(setting), known=", ".join(known)))
            chosen[name] = int(value)
        if windows.ON_WINDOWS:
            chosen["sockets"] = min(chosen.get("sockets", cls.sockets), windows.MOST_TABLE_SOCKETS)
        return cls(**chosen)


class TokenBuckets:
    """A `TokenBucket` for each address. Those not heard from for longest are forgotten."""

    _REMEMBERED = 50_000

    def __init__(self, uses: int, seconds: float) -> None:
        self._size = uses, seconds
        self._by_address: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, address: str) -> TokenBucket:
        bucket = self._by_address.pop(address, None) or TokenBucket(*self._size)
        self._by_address[address] = bucket
        if len(self._by_address) > self._REMEMBERED:
            self._by_address.popitem(last=False)
        return bucket
