"""A club's table, played online: it opens with the club's seating, and tells the club how it stands."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Final

import sqlalchemy as sa
from pydantic import BaseModel, Field, ValidationError

from hanpan.core.refusal import Denied
from hanpan.games import spec_named
from hanpan.server.api.services import Services
from hanpan.server.logs import club_keys
from hanpan.server.logs.edits import MOST_NAMED, Edit
from hanpan.server.logs.storage import Log
from hanpan.table.log import Table
from hanpan.table.messages import LONGEST_NAME, plain_name
from hanpan.table.setup import Chair, ClubTable, Settings, Setup, hashed

_Id = Annotated[str, Field(max_length=40)]
_UNCOUNTED: Final = ("here", "undone", "live")
"""Kinds of record that a phone leaves out when it numbers a new one."""


class _Seating(BaseModel):
    """What is needed of a `table:` record."""

    game: str
    day: str = Field(pattern=r"^\d{4}-\d\d-\d\d$")
    number: int = Field(ge=0, le=100_000)
    sides: list[list[_Id]] = Field(max_length=8)
    options: dict[str, Any]


async def open_table(services: Services, keys: list[str], id: str, address: str) -> Table:
    """Everybody comes to one table. Another opens only if that has ended, and the club has no result."""
    setup = await services.store.run(partial(_setup_of, keys=keys, id=id))
    assert setup.club
    online = f"{setup.club.log} {id}"
    while True:
        online = hashed(online)[:16]
        try:
            table = (await services.tables.get(online)).table
        except Denied as error:
            if error.refusal.code != "no_such_table":
                raise
            services.allow_new_table(address)
            return (await services.tables.create(setup, id=online)).table
        if table.stage != "over":
            return table
        await services.tables.stored.relist(table)
        if await services.store.run(partial(_has_result, at=setup.club)):
            return table


def _standing(log: Log, key: str) -> list[dict[str, Any]]:
    edits = log.where("key", [key])
    replaced = {id for edit in edits for id in edit["replaces"]}
    return sorted((edit for edit in edits if edit["id"] not in replaced), key=lambda edit: edit["id"])


def _record(log: Log, key: str) -> dict[str, Any]:
    return next((edit["value"] for edit in _standing(log, key) if isinstance(edit["value"], dict)), {})


def _has_result(connection: sa.Connection, at: ClubTable) -> bool:
    return bool(_record(Log(connection, at.log), f"result:{at.table}"))


def _name_of(log: Log, member: str) -> str:
    met, record = {member}, _record(log, f"member:{member}")
    while (kept := str(record.get("mergedInto", member))) not in met:
        met.add(kept)
        record = _record(log, f"member:{kept}") or record
    return plain_name(str(record.get("name", "")))[:LONGEST_NAME]


def _setup_of(connection: sa.Connection, keys: list[str], id: str) -> Setup:
    access = club_keys.find(connection, keys)
    if not access:
        raise Denied(404, "club_not_found")
    if access.role not in ("organiser", "members") and id not in access.codes:
        raise Denied(403, "club_not_allowed")
    log = Log(connection, access.club)
    try:
        seating = _Seating.model_validate(_record(log, f"table:{id}"))
    except ValidationError:
        raise Denied(404, "club_no_such_table") from None
    spec, sides, about = spec_named(seating.game), seating.sides, _record(log, "club")
    state = spec.game.start_from(sum(map(len, sides)), seating.options)
    if len(sides) != (spec.teams or state.players) or len(set(map(len, sides))) != 1:
        raise Denied(404, "club_no_such_table")
    members = tuple(member for turn in zip(*sides, strict=True) for member in turn)
    names = tuple(_name_of(log, member) for member in members)
    club = ClubTable(
        log=access.club,
        id=str(about.get("id", "")),
        name=plain_name(str(about.get("name", ""))),
        table=id,
        number=seating.number,
        day=seating.day,
        members=members,
        names=names,
    )
    chairs = tuple(Chair(name=name) for name in names)
    return Setup(
        game=spec.name, options=state.options, settings=Settings(), chairs=chairs, host="", club=club
    )


def report_of(table: Table) -> Callable[[sa.Connection], None] | None:
    """What writes to the club how a table stands now. It is safe to repeat."""
    at, totals = table.setup.club, table.totals
    if not at or not table.setup.started:
        return None
    scores = totals or [0] * (table.spec.teams or len(at.members))
    live = {"scores": scores, "edits": table.rounds, "online": True} if table.stage == "playing" else None
    result, name = (
        result_of(table, at) if table.state.winners else None,
        f"{table.id} {table.stage} {table.rounds}",
    )

    def write(connection: sa.Connection) -> None:
        log = Log(connection, at.log, lock=True)
        if log.game:
            _write(log, f"live:{at.table}", live, name)
            if result:
                _write(log, f"result:{at.table}", result, name)

    return write


def result_of(table: Table, at: ClubTable) -> dict[str, Any]:
    """The organiser is asked about a match that a bot or a substitute has played most of for somebody."""
    totals, winners = table.totals, table.state.winners
    sides = [range(side, len(at.members), len(totals)) for side in range(len(totals))]
    behind = [(abs(total - totals[winners[0]]), side not in winners) for side, total in enumerate(totals)]
    result = {
        "game": table.setup.game,
        "day": at.day,
        "sides": [[at.members[seat] for seat in side] for side in sides],
        "scores": totals,
        "places": [1 + sum(other < own for other in behind) for own in behind],
        "rounds": table.rounds,
        "counts": [_calls(table, seat) for side in sides for seat in side],
    }
    played = tuple(map(table.lineups.main_player, range(len(at.members))))
    if played != at.names:
        result["state"] = "requested"
        if all(played):
            result["names"] = [[played[seat] for seat in side] for side in sides]
    return result


def _calls(table: Table, seat: int) -> Counter[str]:
    """Under the names that a pad gives them."""
    counts = Counter[str]()
    for round in range(1, table.rounds + 1):
        if bet := table.spec.bet_in(table.state, round, seat):
            counts.update({f"{bet.kind}_called": 1, f"{bet.kind}_made": int(bet.won)})
    return counts


def _write(log: Log, key: str, value: dict[str, Any] | None, moment: str) -> None:
    """Once for each `moment`. A result that somebody has entered stays, and the organiser is asked."""
    versions = _standing(log, key)
    entered = [edit for edit in versions if key.startswith("result:") and edit["value"]]
    edit = Edit(
        id=hashed(f"{key} {moment}")[:16],
        key=key,
        value=value | {"state": "requested"} if value and entered else value,
        replaces=[edit["id"] for edit in versions if edit not in entered][:MOST_NAMED],
        order=versions[0]["order"] if versions else f"n{log.count_keys(_UNCOUNTED):07}",
        at=round(time.time() * 1000),
    )
    log.append(log.lacking([edit]))
