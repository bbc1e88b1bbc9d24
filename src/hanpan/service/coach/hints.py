"""The coach at a live table: a hint for one's own seat, and a bot's reasons once a round is over."""

from hanpan.coach.advice import hint
from hanpan.core.refusal import Denied
from hanpan.service import replays
from hanpan.service.coach.messages import HintAt
from hanpan.service.host import Host
from hanpan.service.routing import Call, Id, Number, Reply, Router
from hanpan.table.seats import seat_of
from hanpan.table.setup import Player, Setup

router = Router("/tables/{id}")


def _allows_hints(setup: Setup) -> bool:
    """A daily deal or a challenge is measured against a bot, which a hint would only copy."""
    return setup.settings.hints or (setup.solo and not setup.is_compared)


@router.get("/hint")
async def give_hint(call: Call, player: Player, id: Id) -> HintAt:
    live = await call.host.tables.get(id)
    table = live.table
    seat, seq = seat_of(table.setup, player), table.seq
    if not _allows_hints(table.setup):
        raise Denied(403, "hints_off")
    legal = table.state.legal(seat) if table.stage == "playing" else ()
    if not legal:
        return HintAt(seq, None)
    call.host.spend("hint", call.address)
    view = table.state.view(seat)
    await live.note_hint(seat)
    return HintAt(seq, await call.host.quick.run(hint, table.spec.coach(), view, legal))


@router.get("/why/{round}/{seat}")
async def list_moves(call: Call, player: Player, id: Id, round: Number, seat: Number) -> Reply:
    asked = await _bots_round(call.host, id, round, seat, player)
    return Reply(await call.host.replays.run(replays.decisions_json, asked))


@router.get("/why/{round}/{seat}/{seq}")
async def explain(call: Call, player: Player, id: Id, round: Number, seat: Number, seq: Number) -> Reply:
    asked = await _bots_round(call.host, id, round, seat, player)
    call.host.spend("hint", call.address)
    return Reply(await call.host.quick.run(replays.explanation_json, asked, seq))


async def _bots_round(host: Host, id: str, round: int, seat: int, asker: Player) -> replays.BotsRound:
    """Its moves show the bot's hand, so the round must be over. The jobs refuse any other."""
    tables = host.tables
    table = (await tables.get(id)).table
    seat_of(table.setup, asker)
    if seat >= len(table.setup.chairs) or not table.setup.chairs[seat].level:
        raise Denied(403, "not_a_bot")
    bodies = await tables.stored.read(id)
    of = replays.SeatsRound(replays.StoredGame(table.spec, table.recorder(bodies)), round, seat)
    return replays.BotsRound(of, table.bots_moves(bodies), (table.setup.occasion or {}).get("seq", 0))
