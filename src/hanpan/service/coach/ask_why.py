"""A bot's reasons for its moves, once a round is over."""

from hanpan.core.refusal import Denied
from hanpan.service import replays
from hanpan.service.host import Host
from hanpan.service.routing import Call, Id, Number, Reply, Router
from hanpan.table.seats import seat_of
from hanpan.table.setup import Player

router = Router("/tables/{id}")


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
    of = replays.SeatsRound(replays.StoredGame.at(table, bodies), round, seat)
    return replays.BotsRound(of, table.bots_moves(bodies), (table.setup.occasion or {}).get("seq", 0))
