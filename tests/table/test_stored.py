"""A log with version 2 setups. Those of version 1 are in the sample database."""

from pathlib import Path

from hanpan.games import GAMES
from hanpan.table.frames import table_info
from hanpan.table.log import Table

SAMPLE = Path(__file__).parents[1] / "samples" / "table-log-2.jsonl"


def test_a_stored_log_opens_with_its_asks_former_players_and_marked_moves():
    table = Table.load(GAMES, "id", None, SAMPLE.read_text("utf-8").splitlines())
    info = table_info(table, table.updated)
    assert [(seat.number, seat.name, seat.covered) for seat in info.seats] == [
        (4, "", False),
        (2, "", False),
        (3, "Cy", False),
        (1, "민수", True),
    ]
    assert [(ask.seat, ask.state) for ask in info.asks] == [(0, "granted"), (2, "asked")]
    assert [(former.name, former.why) for former in info.former] == [("Bo", "removed")]
    assert [move.why for move in info.stand_ins if move.seat == 3] == ["clock", "clock"]


def test_a_stored_log_opens_with_its_club_and_its_hints():
    table = Table.load(
        GAMES, "id", None, SAMPLE.with_stem("table-log-2-club").read_text("utf-8").splitlines()
    )
    assert (table.setup.club.members, table_info(table, 0).club.name) == (("a", "b"), "목요")
    assert [played.hinted for played in table.lineups.rounds[0]] == [False, True]
