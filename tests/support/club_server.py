"""The server's code for clubs, on a database in memory, for `web/src/features/club/samples/server.ts`.

Each line of input is a request, and each line of output its status and its answer.
"""

import json
import sqlite3
import sys

import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.limits import Limits
from hanpan.server.logs import clubs
from hanpan.server.logs.edits import read_exchange
from hanpan.server.logs.storage import answer_text
from hanpan.server.storage.database import metadata


def main():
    live, empty, backup = (sqlite3.connect(":memory:") for _ in range(3))
    connection, limits = sa.create_engine("sqlite://", creator=lambda: live).connect(), Limits()
    with connection.begin():
        metadata.create_all(connection)
    live.backup(empty)
    copies = {"reset": (empty, live), "backup": (live, backup), "restore": (backup, live)}

    def answer(keys, body):
        if keys in copies:
            sqlite3.Connection.backup(*copies[keys])
            return "200 {}"
        try:
            with connection.begin():
                sent = read_exchange(body.encode())
                news = clubs.exchange(
                    connection, keys.split(), sent, limits, lambda log, game: log.create(game, 9)
                )
            return f"200 {answer_text(news)}"
        except Denied as error:
            return f"{error.status} {json.dumps({'code': error.refusal.code})}"

    sys.stdin.reconfigure(encoding="utf-8")
    for line in sys.stdin:
        print(answer(*line.split("\t")), flush=True)


if __name__ == "__main__":
    main()
