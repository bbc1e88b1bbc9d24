"""Each round belongs to who played it, in the result, the record, the list of games and the progress."""

import pytest

from hanpan.service.progress.results import results_of
from hanpan.table.frames import summary
from hanpan.table.lineups import seats_in
from hanpan.table.log import Entry
from tests.support.engine import EngineTable
from tests.support.tichu import A, B


def match(seats=("Ann", "Bo", "bot", "bot")):
    return EngineTable(seats, moves=[], options={"target": 100_000})


def runs(at):
    assert at.info.played_by == summary(at.table)["played_by"] == at.reloaded().lineups.played_by
    return [(it.seat, it.first, it.last, it.who.name, it.who.covered) for it in at.info.played_by]


def own_rounds(at, seat):
    return [each.round for each in results_of(at.table, seat).rounds]


@pytest.mark.parametrize("name", ["Lee", "Bo"], ids=["another name", "the same name"])
def test_a_latecomer_in_a_leavers_seat_has_only_their_own_rounds(name):
    at = match()
    at.play_until(lambda table: table.deal == 2 and table.last_mover == B)
    at.ask("Bo", "leave")
    at.play_until(lambda table: table.deal == 3)
    at.ask("Lee", "ask_seat", seat=B, name=name)
    at.answer("Ann", "Lee")
    at.play_until(lambda table: table.rounds == 4)

    assert runs(at) == [(B, 1, 1, "Bo", False), (B, 2, 2, "Bo", True), (B, 3, 3, "", False)]
    assert (own_rounds(at, A), own_rounds(at, B)) == ([1, 2, 3, 4], [4])
    record = at.table.recorder(at.log)()
    for round in (1, 2, 3, 4):
        shown = seats_in(at.info.seats, at.info.played_by, round)
        assert record.names_in(round) == [info.name for info in shown]


def test_a_seat_that_a_person_has_played_is_no_bots_level():
    at = match()
    at.play_until(lambda table: table.rounds == 1)
    at.ask("Bo", "leave")
    assert results_of(at.table, A).levels == (None, None, "casual", "casual")


def test_rounds_follow_a_person_to_a_new_name_and_browser_and_back_into_their_seat():
    at = match()
    at.play_until(lambda table: table.rounds == 1)
    at.ask("Bo", "sit", name="Bob")
    at.ask("Bo", "ticket")
    at.ask("Safari", "claim", ticket=at.ticket)
    at.ask("Safari", "leave")
    at.ask("Safari", "ask_seat", seat=B, name="Bob")
    at.answer("Ann", "Safari")
    at.play_until(lambda table: table.rounds == 2)
    assert (runs(at), own_rounds(at, B)) == ([], [1, 2])
    assert at.table.recorder(at.log)().names_in(1)[B] == "Bob"


def test_a_game_that_a_bot_played_for_somebody_absent_is_not_theirs():
    at = EngineTable(["Ann", "Bo"], "parade", moves=[])
    at.close("Bo")
    at.ask("Ann", "cover", seat=B)
    at.play_until(lambda table: table.stage == "over")
    assert runs(at) == [(B, 1, 1, "Bo", True)]
    assert [results_of(at.table, seat).outcome is None for seat in (A, B)] == [False, True]


def test_a_round_with_a_hint_is_not_ones_own_but_keeps_its_player():
    at = match()
    at.play_until(lambda table: table.deal == 2)
    at.store(Entry(at.now, hinted=A))
    at.play_until(lambda table: table.rounds == 3)
    at.table = at.reloaded()
    assert (own_rounds(at, A), own_rounds(at, B), runs(at)) == ([1, 3], [1, 2, 3], [])
