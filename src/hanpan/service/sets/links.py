"""Results that travel in a link, between browsers that share no host."""

from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal

from hanpan.core.refusal import Denied
from hanpan.service.sets import attempts, codes
from hanpan.service.sets.attempts import Attempt, Listed, Result
from hanpan.service.sets.finding import DealSet
from hanpan.service.sets.playing import moves_in
from hanpan.table.setup import Message, hashed

_MOST_MOVES: Final = 200


@dataclass(frozen=True, kw_only=True)
class SentResult(Result):
    moves: list[dict[str, Any]] | None = field(default=None, metadata={"max_length": _MOST_MOVES})


@dataclass(frozen=True, kw_only=True)
class Sent(Message):
    """This is a stored format."""

    version: Literal[1]
    set: str
    results: list[SentResult]


def _digest(of: DealSet) -> str:
    return hashed(of.id)[:6]


async def write_results(of: DealSet, listed: Listed) -> str:
    """Every score that this browser knows. Moves are long, so only its own go along, and a challenge's."""
    results = [
        SentResult(**vars(it.result), moves=await moves_in(of, it) if it.mine or it.result.original else None)
        for it in listed.attempts
        if it.result.score is not None
    ]
    return codes.pack(Sent(version=1, set=_digest(of), results=results)) if results else ""


async def take_results(of: DealSet, listed: Listed, code: str) -> None:
    """Raises `Denied`, and then takes none. A result that is known already stays as it is."""
    try:
        sent = of.host.read(Sent, codes.unpack(code))
    except (ValueError, RecursionError, Denied):
        raise Denied(422, "results_damaged") from None
    if sent.set != _digest(of) or any(it.deal > of.terms.deals or it.score is None for it in sent.results):
        raise Denied(422, "results_damaged")
    known = {(each.result.entrant, each.result.deal) for each in listed.attempts}
    if len({entrant for entrant, _ in known} | {it.entrant for it in sent.results}) > attempts.most_players(
        of
    ):
        raise Denied(409, "set_full", limit=attempts.most_players(of))
    for each in sent.results:
        if (each.entrant, each.deal) not in known:
            result = Result(**{name: value for name, value in vars(each).items() if name != "moves"})
            plain = replace(result, name=codes.plain(each.name), member=codes.plain(each.member))
            await attempts.note(of, f"{each.entrant}{each.deal}", Attempt(plain))
        if each.moves is not None:
            await attempts.note_moves(of, each.entrant, each.deal, each.moves)
