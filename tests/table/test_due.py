"""What a table does next, with no server and no clock."""

import math

from hanpan import DEALER, Move
from hanpan.games import GAMES
from hanpan.table import messages
from hanpan.table.due import due_next
from hanpan.table.log import Entry, Table
from hanpan.table.requests import entry_for
from hanpan.table.setup import Chair, Settings, Setup
from hanpan.tichu import Pass
from tests.support.tichu import A, B, C, D, opening, play

LED = [*opening("mahjong 5r", "Ab", "", "7r 7g 7b 7s"), (A, play("5r"))]


def table_after(moves, bots=(), **settings):
    chairs = tuple(Chair(level="casual") if seat in bots else Chair(player=f"p{seat}") for seat in range(4))
    setup = Setup(
        game="tichu", options={}, settings=Settings(**settings), chairs=chairs, host="p0", started=True
    )
    log = [Entry(100, setup), *(Entry(100, move=Move(*move)) for move in moves)]
    return Table.load(GAMES, "id", None, [entry.dumps() for entry in log])


def test_bots_cut_in_before_the_seat_on_turn_starting_after_the_last_mover():
    table = table_after([*LED, (B, Pass())], bots=(A, B, C, D), pace="instant")
    assert due_next(table) == [(100, "cut_in", D), (100, "cut_in", A), (100, "cut_in", B), (100, "bot", C)]


def test_a_person_is_waited_for_until_the_clock_or_the_cover():
    assert due_next(table_after(LED)) == [(math.inf, "clock", B)]
    table = table_after(LED, turn_seconds=90)
    assert due_next(table, {B: 110, C: 0}) == [(170, "cover", B), (190, "clock", B)]


def test_the_dealer_collects_when_the_window_closes():
    table = table_after([*LED, *((seat, Pass()) for seat in (B, C, D))], window_ms=3000)
    assert due_next(table) == [(103, "dealer", DEALER)]


def test_a_resent_request_makes_no_second_entry():
    table = table_after(LED)
    request = messages.MakeMove(type="move", key="k", seen=table.seq, action={"do": "pass"})
    table.apply(entry_for(table, "p1", request, (), 105))
    assert (table.waiting, table.asked_at, entry_for(table, "p1", request, (), 106)) == ((C,), 105, None)
