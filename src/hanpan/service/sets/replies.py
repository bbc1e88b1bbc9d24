"""Who sent a challenge, and who has taken it up. These notes are kept among the deals.

Their ids have a space, which no deal's has.
"""

from typing import Final

from hanpan.service.host import Host
from hanpan.table.setup import Player, hashed

MOST_ATTEMPTS: Final = 20
"""Later ones can still play, but are not listed."""


async def note_sender(host: Host, deal: str, player: Player, own: bool) -> None:
    await host.texts.put("deals", _sender(deal, player), "own" if own else "other")


async def sent_own_seat(host: Host, deal: str, player: Player) -> bool | None:
    """None unless the player has sent this challenge."""
    note = await host.texts.get("deals", _sender(deal, player))
    return None if note is None else note == "own"


async def note_attempt(host: Host, deal: str, table: str) -> None:
    """In the first free place. Of two who want the same one, the store lets one have it."""
    for place in range(MOST_ATTEMPTS):
        id = _attempt(deal, place)
        if (await host.texts.get("deals", id) or await host.texts.put("deals", id, table)) == table:
            return


async def attempts_at(host: Host, deal: str) -> list[str]:
    """The tables' ids."""
    tables: list[str] = []
    while len(tables) < MOST_ATTEMPTS and (
        table := await host.texts.get("deals", _attempt(deal, len(tables)))
    ):
        tables.append(table)
    return tables


def _sender(deal: str, player: Player) -> str:
    return f"{deal} sender {hashed(player)[:16]}"


def _attempt(deal: str, place: int) -> str:
    return f"{deal} attempt {place}"
