"""Who is who at a tunnel's new address.

A browser keeps its token by address, so a friend comes back with a new one. Their page shows a number, they
tell it to whoever runs the server, and that person says which guest it is. The number is no secret: it names
one browser, and gives nothing to another. All this ends with the process, as the address does.
"""

import secrets
from dataclasses import dataclass

from hanpan.core.refusal import Denied
from hanpan.table.setup import Player, hashed

_MOST_ASKS = 1000
"""A number is never used twice, so that none can come to name another browser."""


@dataclass
class Ask:
    number: str
    guest: Player | None = None
    name: str = ""


class Returns:
    def __init__(self) -> None:
        self.here: set[Player] = set()
        """Guests who are at this address already. No other browser can become one of them."""
        self._asks: dict[Player, Ask] = {}
        self._returned: dict[Player, Player] = {}

    def player(self, token: str) -> Player:
        own = hashed(token)
        return self._returned.get(own, own)

    def has_returned(self, token: str) -> bool:
        return hashed(token) in self._returned

    def ask_of(self, token: str) -> Ask | None:
        return self._asks.get(hashed(token))

    def new_ask(self, token: str) -> Ask:
        if len(self._asks) >= _MOST_ASKS:
            raise Denied(503, "server_full")
        taken = {ask.number for ask in self._asks.values()}
        while (number := str(10_000 + secrets.randbelow(90_000))) in taken:
            pass
        ask = self._asks[hashed(token)] = Ask(number)
        return ask

    def allow(self, number: str, guest: Player, name: str) -> None:
        """Replaces what was said before of this number, and of this guest."""
        if guest in self.here:
            raise Denied(409, "guest_is_back")
        waiting = [ask for own, ask in self._asks.items() if own not in self._returned]
        if not any(ask.number == number for ask in waiting):
            raise Denied(404, "no_such_number")
        for ask in waiting:
            if ask.number == number:
                ask.guest, ask.name = guest, name
            elif ask.guest == guest:
                ask.guest, ask.name = None, ""

    def allowed(self, token: str, guest: Player) -> None:
        """Raises `Denied` unless this browser may become this guest, or has."""
        ask = self.ask_of(token)
        if not ask or ask.guest != guest or (guest in self.here and self.player(token) != guest):
            raise Denied(403, "return_not_allowed")

    def complete(self, token: str, guest: Player) -> None:
        self.allowed(token, guest)
        self._returned[hashed(token)] = guest
        self.here.add(guest)
