"""Records and logs from elsewhere, to be reviewed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final

from hanpan.core.record import Notice, Record
from hanpan.core.refusal import HanpanError, Unreadable, refuse
from hanpan.core.text import plain_text
from hanpan.game_files import RoundScore, check_games
from hanpan.service.coach.finished import UPLOADED, Finished
from hanpan.service.coach.messages import FileWarning, Reviewable
from hanpan.service.routing import Call, Router
from hanpan.table.messages import LONGEST_NAME, plain_name
from hanpan.table.setup import hashed

MOST_GAMES: Final = 30
MOST_ROUNDS: Final = 60

router = Router()


@router.post("/uploads")
async def upload(
    call: Call,
) -> list[Reviewable]:
    call.host.spend("upload", call.address)
    try:
        games = await call.host.slow.run(read_upload, call.body, call.host.id_prefix)
    except HanpanError as error:
        if error.line is not None:
            error.refusal.params["line"] = error.line
        raise
    for game, text in games:
        await call.host.texts.put("uploads", game.id, text)
    return [game for game, _ in games]


def read_upload(data: bytes, id_prefix: str) -> list[tuple[Reviewable, str]]:
    """Each game that has a sound, finished round, and its record. The other rounds become warnings.

    The page has made UTF-8 of the file, since the engine in a browser has no room for chardet.
    """
    games: dict[str, tuple[Reviewable, str]] = {}
    notices: list[Notice] = []
    rounds = 0
    for item in _read(plain_text(data.decode(errors="replace"))):
        if isinstance(item, Notice):
            notices.append(item)
        elif isinstance(item, RoundScore):
            rounds += 1
        else:
            game, text = _store_as(item, rounds, id_prefix)
            games[game.id], rounds = (game, text), 0
        if len(games) > MOST_GAMES or rounds > MOST_ROUNDS:
            raise Unreadable(refuse("upload_too_long", games=MOST_GAMES, rounds=MOST_ROUNDS))
    if not games:
        for cause, then in pairwise(notices):
            if then.what.code in ("round_left_out", "rest_left_out"):
                raise Unreadable(cause.what, cause.line or None)
        raise Unreadable(refuse("no_such_round", rounds=0))
    notices.sort(key=lambda notice: notice.line)
    warnings = tuple(FileWarning(line, what.code, what.params) for line, what in notices)
    (first, text), *others = games.values()
    return [(replace(first, warnings=warnings), text), *others]


def _read(text: str) -> Iterator[RoundScore | Notice | Record]:
    try:
        yield from check_games(text, lenient=True)
    except HanpanError as error:
        yield Notice(error.line or 0, error.refusal)
        yield Notice(error.line or 0, refuse("rest_left_out"))


def _store_as(record: Record, rounds: int, id_prefix: str) -> tuple[Reviewable, str]:
    names = [[_tidy(name) for name in record.names_in(round + 1)] for round in range(rounds)]
    record = replace(record, later_names={})
    for round, each in enumerate(names, 1):
        record.credit(round, each)
    text = record.dumps()
    id = id_prefix + UPLOADED + hashed(text)[:23]
    return Finished.uploaded(id, text, record.game.name, names).shown_to(""), text


def _tidy(name: str) -> str:
    return plain_name(name.encode(errors="ignore").decode())[:LONGEST_NAME]
