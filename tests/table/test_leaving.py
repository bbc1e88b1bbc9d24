"""Names, leaving, giving up, and a history that stays as it was."""

import pytest

from hanpan.table.frames import frame, summary
from hanpan.table.requests import rematch_setup
from tests.support.engine import EngineTable
from tests.support.tichu import opening

DEALT = opening("mahjong 5r", "Ab", "", "7r 7g 7b 7s")
ALONE = ["Ann", "bot", "bot", "bot"]


def test_equal_names_are_told_apart():
    table = EngineTable(["Ann", None, None, None, None], "parade")
    for browser, name in {"b": "ann", "c": "Ann", "d": "가" * 20, "e": "가" * 20}.items():
        table.ask(browser, "sit", name=name)
    table.ask("Ann", "sit", name="Ann")
    assert [seat.name for seat in table.info.seats] == [
        "Ann",
        "ann 2",
        "Ann 3",
        "가" * 20,
        "(2) " + "가" * 16,
    ]


def test_made_up_names_stay_with_their_bots_however_the_seats_change():
    table = EngineTable(["Ann", "bot", None, "bot"], "parade")
    table.ask("Ann", "set_bot", seat=3, level="expert")
    changes = [("sit", {"seat": 1}), *[("shuffle", {})] * 5]
    changes += [("configure", {"players": size, "options": {}, "settings": {}}) for size in (3, 6)]
    for type, fields in changes:
        assert table.ask("Ann", type, **fields) is None
        seats = table.info.seats
        assert {seat.level: seat.number for seat in seats if seat.level} == {"casual": 2, "expert": 4}
    assert sorted(seat.number for seat in seats) == [1, 2, 3, 4, 5, 6]


def test_a_player_leaves_their_seat_to_a_bot_and_can_have_it_back():
    table = EngineTable(["Ann", "Bo", "bot", "bot"], moves=DEALT)
    assert table.ask("Ann", "give_up") == table.ask("Ann", "discard") == "others_playing"
    table.ask("Ann", "leave")
    table.wait()
    assert (table.table.waiting, table.info.host) == ((1,), 1)
    table.ask("Ann", "ask_seat", seat=0, name="Ann")
    table.answer("Bo", "Ann")
    table.play_until(lambda table: table.setup.seat_of("Ann") is not None)
    assert table.people == ["Ann", "Bo", None, None]


def test_a_match_that_is_given_up_ends_as_it_stands():
    table = EngineTable(ALONE, moves=DEALT)
    assert table.ask("Ann", "give_up") == "nothing_scored"
    table.play_until(lambda table: table.deal == 2)
    table.ask("Ann", "give_up")
    listed = summary(table.reloaded())
    assert [listed[key] for key in ("stage", "rounds", "winners", "given_up")] == ["over", 1, (), True]
    assert (table.step(), frame(table.table, table.info, (), 0).choices) == (False, None)
    table.ask("Ann", "back")
    assert table.table.stage == "over"


def test_the_last_person_to_leave_keeps_the_seat_and_the_game_is_discarded():
    table = EngineTable(ALONE, moves=DEALT)
    table.ask("Ann", "leave")
    assert (table.people[0], table.info.ended) == ("Ann", "discarded")


CHANGES = [("leave", {}), ("remove", {"seat": 0}), ("set_bot", {"seat": 1, "level": "random"})]


@pytest.mark.parametrize(("type", "fields"), [*CHANGES, ("sit", {"name": "Zoe"}), ("discard", {})])
def test_a_finished_game_stays_as_it_was(type, fields):
    table = EngineTable(ALONE, moves=DEALT, last_round=1)
    table.play_until(lambda table: table.stage == "over")
    assert table.ask("Ann", type, **fields) == "game_over"


@pytest.mark.parametrize(("type", "fields"), [*CHANGES, ("give_up", {})])
def test_a_daily_deal_keeps_its_player_and_its_opponents(type, fields):
    table = EngineTable(ALONE, moves=DEALT, last_round=1, occasion={"kind": "deal", "deal": "today"})
    assert table.ask("Ann", type, **fields) == table.ask("Lee", "ask_seat") == "seats_fixed"


def test_a_rematch_starts_at_once_only_for_somebody_alone_and_unwatched():
    setup = EngineTable(ALONE, moves=DEALT).setup
    assert [rematch_setup(setup, "Ann", (), watched).started for watched in (False, True)] == [True, False]
