"""The routes that a server and a browser both answer. Each folder lists its own in `messages.py`.

POST /_api/tables                             NewTable -> TableLink
GET  /_api/tables/ID/record                   -> the record, once the game is over
GET  /_api/tables/ID/replay?round=1&seat=0    -> Replay, once the game is over
POST /_api/judge                              a question of `hanpan judge batch` -> its answer
"""

from typing import Any, Final

from hanpan.core.fields import Fields
from hanpan.core.refusal import Denied
from hanpan.core.words import Lang
from hanpan.games import spec_named
from hanpan.judge import judge
from hanpan.service import replays
from hanpan.service.coach import ask_why, boards, play_out, reviews, uploads
from hanpan.service.progress import puzzles, results
from hanpan.service.routing import Call, Reply, Router
from hanpan.service.sets import routes as sets
from hanpan.table import frames
from hanpan.table.answers import TableLink
from hanpan.table.messages import NewTable
from hanpan.table.requests import new_setup
from hanpan.table.setup import Player

router = Router()


@router.post("/tables")
async def create_table(call: Call, player: Player) -> TableLink:
    wanted = call.read(NewTable)
    setup = new_setup(spec_named(wanted.game), player, wanted)
    call.host.allow_new_table(call.address)
    table = (await call.host.tables.create(setup)).table
    return TableLink(table.id, table.code)


@router.get("/tables/{id}/record")
async def download_record(call: Call, anybody: Player, id: str) -> Reply:
    table, game = await call.host.tables.finished_game(id, anybody)
    text = await call.host.replays.run(replays.record_text, game)
    return Reply(text, "application/x-ndjson", f"hanpan-{table.game.name}-{table.id}.jsonl")


@router.get("/tables/{id}/replay")
async def replay(call: Call, anybody: Player, id: str, round: int = 1, seat: int = 0) -> Reply:
    table, game = await call.host.tables.finished_game(id, anybody)
    info, of = frames.table_info(table, table.updated), replays.SeatsRound(game, round, seat)
    return Reply(await call.host.replays.run(replays.replay_json, info, of))


@router.post("/judge")
async def ask_judge(call: Call, lang: Lang = "en") -> dict[str, Any]:
    if len(call.body) > call.host.limits.message_bytes:
        raise Denied(413, "message_too_large", limit=call.host.limits.message_bytes)
    return judge(Fields.parse(call.body.decode(errors="replace")), lang)


ROUTES: Final = [
    route
    for each in (
        router,
        *(part.router for part in (boards, play_out, ask_why, reviews, uploads, sets, results, puzzles)),
    )
    for route in each.routes
]
