"""Daily deals and challenges of version 1, as sets of one deal.

They do not say which weights their bots had, or how the challenger played. So their results are shown, each
with the par of its day, and are not ranked. A new attempt at one gets a new par.
"""

from typing import Any, Final, NamedTuple

from hanpan.core.fields import Fields
from hanpan.games import spec_named
from hanpan.service.host import Host
from hanpan.service.replays import stored_record
from hanpan.service.sets.codes import plain
from hanpan.service.sets.terms import Terms, written_deal
from hanpan.table.messages import LONGEST_NAME

_MOST_ATTEMPTS: Final = 20


class Extras(NamedTuple):
    """What version 1 kept with the deal."""

    par: int | None
    challenger: str
    score: int | None
    """The challenger's. None if a bot played the seat."""


def from_store(stored: dict[str, Any]) -> tuple[Terms, Extras]:
    opening = stored_record(stored["opening"])
    dealt = written_deal(opening.moves[0])
    terms = _terms(
        stored["game"],
        opening.players,
        opening.options,
        dealt,
        stored["seat"],
        stored["seed"],
        stored.get("day"),
    )
    return terms, Extras(stored["par"], stored.get("challenger") or "", stored.get("challenger_result"))


def from_link(listed: list[Any]) -> tuple[Terms, Extras]:
    names = "version", "game", "players", "options", "deal", "seat", "seed", "challenger", "result"
    facts = Fields(dict(zip(names, listed, strict=True)))
    if facts.raw("version") != 1 or facts.get("seat", int) < 0:
        raise ValueError
    kinds = {"game": str, "players": int, "options": dict, "deal": dict, "seat": int, "seed": str}
    values: list[Any] = [facts.get(name, kind) for name, kind in kinds.items()]
    name = plain(facts.get("challenger", str))[:LONGEST_NAME]
    return _terms(*values), Extras(None, name, facts.maybe("result", int))


def _terms(
    game: str, players: int, options: Any, dealt: dict[str, Any], seat: int, seed: str, day: str | None = None
) -> Terms:
    spec = spec_named(game)
    state = spec.game.start_from(players, options)
    return Terms(
        version=2,
        kind="daily" if day else "challenge",
        game=game,
        options=state.options,
        levels=(spec.usual_level,) * state.players,
        seat=seat,
        weights="",
        seed=seed,
        dealt=dealt,
        day=day,
    )


async def tables_at(host: Host, id: str) -> list[str]:
    """The attempts that were noted at a challenge."""
    tables: list[str] = []
    while len(tables) < _MOST_ATTEMPTS and (
        table := await host.texts.get("deals", f"{id} attempt {len(tables)}")
    ):
        tables.append(table)
    return tables
