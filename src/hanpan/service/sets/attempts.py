"""Who has played a set's deals. The notes are kept among the deals, and none is ever changed.

An attempt is noted before its table exists, so nobody is dealt a card without being listed. Its score is read
from the table's summary, and so arrives whether or not the player comes back.
"""

import json
from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple

from hanpan.service.sets import codes, version_1
from hanpan.service.sets.finding import DealSet
from hanpan.service.sets.terms import MOST_DEALS
from hanpan.table.messages import LONGEST_NAME
from hanpan.table.setup import Message, Player, hashed

_SCORE: Final = {"ge": -100_000, "le": 100_000}
_MOST_PLAYERS: Final = 500
_MOST_ATTEMPTS: Final = 1200


@dataclass(frozen=True, kw_only=True)
class Result(Message):
    """One player at one deal. This is a stored format, which links carry too."""

    entrant: str = field(metadata={"pattern": r"^[0-9a-f]{8}$"})
    """Stands for the player in this set alone."""
    name: str = field(metadata={"max_length": LONGEST_NAME})
    member: str = field(default="", metadata={"max_length": 40})
    """Who they say they are in a club."""
    since: int = field(metadata={"ge": 0, "le": 2**40})
    """When they began the set, in seconds since 1970."""
    deal: int = field(metadata={"ge": 1, "le": MOST_DEALS})
    weights: str = field(metadata={"pattern": r"^[0-9a-f]{0,16}$"})
    """Empty unless it was played under the set's conditions, with one set of weights."""
    par: int | None = field(default=None, metadata=_SCORE)
    score: int | None = field(default=None, metadata=_SCORE)
    """See `GameCoach.result`. None until the deal is finished."""
    original: bool = False
    """It is the round from which a challenge was made."""


class Attempt(NamedTuple):
    result: Result
    table: str | None = None
    """None if it came by link, or from somebody else's game."""
    round: int = 1
    mine: bool = False


class Listed(NamedTuple):
    attempts: list[Attempt]
    """Their players are in the order in which they began."""
    knows_cards: bool
    """The caller made this challenge, or sat at the table that it came from."""

    def own(self, deal: int) -> Attempt | None:
        own = [each for each in self.attempts if each.mine and each.result.deal == deal]
        return min(own, key=lambda each: each.result.original, default=None)

    def is_finished(self, deal: int) -> bool:
        own = self.own(deal)
        return own is not None and own.result.score is not None

    @property
    def players(self) -> int:
        return len({each.result.entrant for each in self.attempts})


def most_players(of: DealSet) -> int:
    return min(_MOST_PLAYERS, _MOST_ATTEMPTS // of.terms.deals)


def note_id(of: DealSet, kind: int, name: str = "") -> str:
    """Only digits and small letters, which every database sorts alike."""
    return f"{hashed(of.id)[:24]}{kind}{name}"


_ATTEMPT, _MOVES, OPENING = 1, 3, 4


async def note(of: DealSet, name: str, attempt: Attempt) -> Result:
    """Returns what stands under that name."""
    stored = await of.host.texts.put("deals", note_id(of, _ATTEMPT, name), codes.dumps(attempt[:3]))
    return _read(stored).result


def _read(text: str) -> Attempt:
    result, table, round = json.loads(text)
    return Attempt(Result(**result), table, round)


async def note_moves(of: DealSet, entrant: str, deal: int, moves: list[dict[str, Any]]) -> None:
    await of.host.texts.put("deals", note_id(of, _MOVES, f"{entrant}{deal}"), codes.dumps(moves))


async def noted_moves(of: DealSet, entrant: str, deal: int) -> list[dict[str, Any]] | None:
    text = await of.host.texts.get("deals", note_id(of, _MOVES, f"{entrant}{deal}"))
    return None if text is None else list(json.loads(text))


def _knowing_note(of: DealSet, player: Player) -> str:
    return f"{of.id} sender {hashed(player)[:16]}"


async def note_knows_cards(of: DealSet, player: Player, own_round: bool) -> None:
    await of.host.texts.put("deals", _knowing_note(of, player), "own" if own_round else "other")


async def listed(of: DealSet, player: Player) -> Listed:
    host, terms = of.host, of.terms
    own_tables = {of.table_of(deal, player) for deal in range(1, terms.deals + 1)}
    texts = await host.texts.between("deals", note_id(of, _ATTEMPT), note_id(of, _ATTEMPT + 1))
    attempts = [_read(text) for text in texts]
    if of.earlier:
        attempts += await _of_version_1(of, of.earlier, own_tables, attempts)
    summaries = await host.tables.summaries(
        [it.table for it in attempts if it.table and it.result.score is None]
    )
    knows = await host.texts.get("deals", _knowing_note(of, player)) if terms.kind == "challenge" else None

    unique: dict[tuple[str, int], Attempt] = {}
    for each in sorted(attempts, key=lambda it: (it.result.since, it.result.entrant, it.table is None)):
        mine = knows == "own" if each.result.original else each.table in own_tables
        result = _scored(of, each.result, summaries.get(each.table or ""))
        unique.setdefault((result.entrant, result.deal), each._replace(result=result, mine=mine))
    return Listed(list(unique.values()), knows is not None)


def _scored(of: DealSet, result: Result, summary: dict[str, Any] | None) -> Result:
    if summary is None or result.score is not None:
        return result
    if result.weights and summary.get("weights") != result.weights:  # the host was upgraded in mid-deal
        result = replace(result, weights="", par=None)
    if not summary["rounds"]:
        return result
    return replace(result, score=of.terms.spec.coach().result(summary["totals"], of.terms.seat))


async def _of_version_1(
    of: DealSet, extras: version_1.Extras, own_tables: set[str], noted: list[Attempt]
) -> list[Attempt]:
    def result(secret: str, name: str, since: int) -> Result:
        entrant = hashed(f"{secret} {name}")[:8]
        return Result(entrant=entrant, name=name, since=since, deal=1, weights="", par=extras.par)

    tables = {*await version_1.tables_at(of.host, of.id), *own_tables} - {each.table for each in noted}
    found = [
        Attempt(result(table, summary["seats"][of.terms.seat]["name"], 1), table)
        for table, summary in (await of.host.tables.summaries([it for it in tables if it])).items()
    ]
    if extras.score is not None:
        found.append(Attempt(replace(result("", extras.challenger, 0), score=extras.score, original=True)))
    return found
