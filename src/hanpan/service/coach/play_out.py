"""Playing on from a typed position, against bots.

POST /_api/play-out/NAME    PlayOut -> TableLink
"""

import secrets
import time
from dataclasses import dataclass, field, replace
from typing import Any, Final

from hanpan.coach.posed import ASKER
from hanpan.core.fields import Fields
from hanpan.core.options import Options
from hanpan.core.refusal import Denied
from hanpan.core.spec import GameSpec
from hanpan.games import spec_named
from hanpan.service.routing import Call, Router
from hanpan.table.answers import TableLink
from hanpan.table.log import move_entries
from hanpan.table.messages import Named
from hanpan.table.setup import Chair, Player, Settings, Setup

_LONGEST_BODY: Final = 4000
"""In bytes. The table keeps the position, and every card of a game takes a tenth of this."""

router = Router()


@dataclass(frozen=True, kw_only=True)
class PlayOut(Named):
    asked: dict[str, Any]
    """What `GameCoach.posed` reads."""
    settings: Settings = field(default_factory=Settings)


@router.post("/play-out/{name}")
async def play_out(call: Call, player: Player, name: str) -> TableLink:
    """One round, with the unseen cards dealt anew each time."""
    if len(call.body) > _LONGEST_BODY:
        raise Denied(413, "message_too_large", limit=_LONGEST_BODY)
    spec, wanted = spec_named(name), call.read(PlayOut)
    call.host.allow_new_table(call.address)
    players, options, opening = await call.host.quick.run(
        _deal, spec, wanted.asked, secrets.randbits(32), time.time()
    )
    chairs = [Chair(level=spec.usual_level)] * players
    chairs[ASKER] = Chair(player=player, name=wanted.name)
    setup = Setup(
        game=spec.name,
        options=options,
        settings=replace(wanted.settings, turn_seconds=0),
        chairs=tuple(chairs),
        host=player,
        started=True,
        last_round=1,
        occasion={"kind": "position", "asked": wanted.asked},
    )
    table = (await call.host.tables.create(setup, opening)).table
    return TableLink(table.id, table.code)


def _deal(spec: GameSpec, asked: dict[str, Any], seed: int, now: float) -> tuple[int, Options, list[str]]:
    record = spec.coach().posed(Fields(asked)).dealt(seed)
    return record.players, record.options, move_entries(record.moves, now)
