"""Records and logs from elsewhere, to be reviewed."""

from dataclasses import replace
from typing import Final

from fastapi import APIRouter, Request, Response

from hanpan.coach.rounds import finished_rounds
from hanpan.core.record import Record
from hanpan.core.refusal import HanpanError, Unreadable, refuse
from hanpan.core.text import decode
from hanpan.game_files import read_games
from hanpan.server.api.bodies import json_response
from hanpan.server.api.services import AddressDep
from hanpan.server.coach.finished import UPLOADED, uploaded_seats
from hanpan.server.coach.messages import Reviewable
from hanpan.server.coach.service import CoachDep, spend
from hanpan.server.coach.storage import uploads
from hanpan.table.messages import LONGEST_NAME, plain_name
from hanpan.table.setup import hashed

MOST_GAMES: Final = 30
MOST_ROUNDS: Final = 60

router = APIRouter()


@router.post("/uploads")
async def upload(request: Request, coach: CoachDep, address: AddressDep) -> Response:
    spend(coach.uploads, address)
    try:
        games = await coach.slow.run(read_upload, await request.body())
    except HanpanError as error:
        if error.line is not None:
            error.refusal.params["line"] = error.line
        raise
    for game, text in games:
        await coach.stored.put(uploads, game.id, text)
    return json_response([game for game, _ in games])


def read_upload(data: bytes) -> list[tuple[Reviewable, str]]:
    """Each game that has a finished round, and its record."""
    games: dict[str, tuple[Reviewable, str]] = {}
    for item in read_games(decode(data)):
        if not isinstance(item, Record) or not (record := finished_rounds(item)).moves:
            continue
        names = [*record.names, *[""] * record.players][: record.players]
        record = replace(record, names=[_tidy(name) for name in names])
        text = record.dumps()
        id, rounds = UPLOADED + hashed(text)[:23], len(record.replay().points)
        game = Reviewable(id, record.game.name, uploaded_seats(record.names), rounds, None)
        games[game.id] = game, text
        if len(games) > MOST_GAMES or game.rounds > MOST_ROUNDS:
            raise Unreadable(refuse("upload_too_long", games=MOST_GAMES, rounds=MOST_ROUNDS))
    if not games:
        raise Unreadable(refuse("no_such_round", rounds=0))
    return list(games.values())


def _tidy(name: str) -> str:
    return plain_name(name.encode(errors="ignore").decode())[:LONGEST_NAME]
