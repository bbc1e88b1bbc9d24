"""Sets by their ids.

On a public host the cards follow from the system's random source, or from a finished game, and are only ever
stored: neither the date nor a link says anything about them. A browser has nobody to share a store with, so
there the daily deal follows from the date, and any other set's id holds the whole of it.

A daily set's id is its game and its day. A weekly set has an id that stands for the present week, and each
week's is that and its Monday.
"""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from typing import Final, NamedTuple

from hanpan.core.game import DEALER
from hanpan.core.record import Move
from hanpan.core.refusal import Denied, HanpanError
from hanpan.core.spec import GameSpec
from hanpan.games import GAMES
from hanpan.service.host import Host
from hanpan.service.sets import codes, version_1
from hanpan.service.sets.terms import Terms, written_deal
from hanpan.table.setup import Player

WEEKS_KEPT: Final = 12
"""How many weeks before the present one a weekly set's standings cover."""


class DealSet(NamedTuple):
    host: Host
    id: str
    terms: Terms
    earlier: version_1.Extras | None = None

    def table_of(self, deal: int, player: Player) -> str:
        return self.host.id_prefix + self.terms.table_of(self.id, deal, player)


def new_seed(host: Host) -> str:
    """In a link it is no secret, and should be short."""
    return secrets.token_hex(16 if host.is_public else 6)


async def keep(host: Host, terms: Terms, id: str) -> DealSet:
    """A new set. `id` is for a public host, where a set that already has it stands."""
    if not host.is_public:
        return DealSet(host, host.id_prefix + codes.pack(terms), terms)
    return await _put(host, id, terms)


async def find(host: Host, id: str) -> DealSet:
    """Raises `Denied`."""
    found = await _stored(host, id) or await _make(host, id)
    if found.terms.kind == "weekly" and not found.terms.day:
        return await find(host, f"{id}-{found.terms.present_day()}")
    return found


async def daily(host: Host, spec: GameSpec) -> DealSet:
    return await find(host, f"{host.id_prefix}{spec.name}-{date.today()}")


async def weeks_of(host: Host, id: str) -> list[DealSet]:
    """The present week of a weekly set, and then the earlier ones that anybody opened."""
    present = await find(host, id)
    days = (present.terms.present_day() - timedelta(weeks=ago) for ago in range(1, WEEKS_KEPT + 1))
    return [present, *[week for day in days if (week := await _stored(host, f"{id}-{day}"))]]


async def _stored(host: Host, id: str) -> DealSet | None:
    """The notes on attempts are kept beside the sets, and are lists."""
    text = await host.texts.get("deals", id)
    return _read(host, id, text) if text and text.startswith("{") else None


async def _put(host: Host, id: str, terms: Terms) -> DealSet:
    return _read(host, id, await host.texts.put("deals", id, codes.dumps(terms)))


def _read(host: Host, id: str, text: str) -> DealSet:
    stored = json.loads(text)
    if stored["version"] == 1:
        return DealSet(host, id, *version_1.from_store(stored))
    return DealSet(host, id, Terms(**stored | {"levels": tuple(stored["levels"])}))


async def _make(host: Host, id: str) -> DealSet:
    if dated := re.fullmatch(r"([^-]+)-(\d{4}-\d\d-\d\d)", id):
        terms = await _for_day(host, id, *dated.groups())
        if terms and (terms.day == terms.present_day().isoformat() or not host.is_public):
            return await _put(host, id, terms)
    if host.is_public:
        raise Denied(404, "no_such_set")
    return _from_link(host, id)


async def _for_day(host: Host, id: str, base: str, day: str) -> Terms | None:
    try:
        date.fromisoformat(day)
    except ValueError:
        return None
    if spec := GAMES.get(base.removeprefix(host.id_prefix)):
        state, source = spec.game.start(), secrets.SystemRandom() if host.is_public else Random(id)
        return Terms(
            version=2,
            kind="daily",
            game=spec.name,
            options=state.options,
            levels=(spec.usual_level,) * state.players,
            weights=spec.weights(),
            dealt=written_deal(Move(DEALER, spec.game.dealer_move(state, source))),
            seed=source.randbytes(16).hex(),
            day=day,
        )
    weekly = (await _stored(host, base) or await _make(host, base)).terms
    return weekly.for_week(day) if weekly.kind == "weekly" else None


def _from_link(host: Host, id: str) -> DealSet:
    with suppress(ValueError, TypeError, RecursionError, HanpanError):
        text = codes.unpack(id.removeprefix(host.id_prefix))
        if text.startswith(b"["):
            found = DealSet(host, id, *version_1.from_link(json.loads(text)))
        else:
            terms = host.read(Terms, text)
            found = DealSet(host, id, replace(terms, title=codes.plain(terms.title), day=None))
        if found.terms.seat < found.terms.cards(1).replay().players:
            return found
    raise Denied(404, "set_damaged")
