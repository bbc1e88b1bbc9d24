"""A person alone with bots: no needless waiting, skipping to the score, and taking a move back."""

import math
from pathlib import Path
from random import Random

import pytest

from benchmarks import waiting
from hanpan import DEALER, Move
from hanpan.games import GAMES
from hanpan.service.replays import stored_record
from hanpan.table.due import due_next
from hanpan.table.frames import summary
from hanpan.table.log import Entry, Table
from hanpan.table.setup import Settings
from hanpan.tichu import Pass
from tests.support.engine import EngineTable
from tests.support.tichu import A, B, C, D, opening, play

ALONE, WITH_A_FRIEND = ["Ana", "bot", "bot", "bot"], ["Ana", "bot", "Cy", "bot"]
USUAL = {"pace": "human", "window_ms": 2000, "auto_pass": True}
NO_BOMB, BOMB = "2r 3g 4b 5s 8r 9g Tb Js Qr Kg", "7r 7g 7b 7s"
SAMPLE = Path(__file__).parents[1] / "samples" / "table-log-2-practice.jsonl"


def dragon_led(seats, hand, passes=(), **settings):
    at = EngineTable(seats, moves=opening(hand, "", "", "mahjong dragon"), settings=USUAL | settings)
    at.now += 10
    for move in [Move(D, play("dragon")), *(Move(seat, Pass()) for seat in passes)]:
        at.store(Entry(at.now, move=move))
    return at


def next_due(at):
    due = next(due for due in due_next(at.table) if due.kind != "cut_in")
    return due.kind, pytest.approx(due.at - at.now)


def test_a_forced_pass_is_made_at_once_and_the_play_is_still_seen():
    at = dragon_led(ALONE, NO_BOMB)
    assert (next_due(at), at.info.waiting, at.info.alone.passing) == (("forced", 0), (), True)
    at.wait()
    assert (at.table.state.view(A).passed, at.info.stand_ins) == ((A,), ())
    assert not at.info.alone.may_take_back
    assert next_due(at) == ("bot", 0.7)


@pytest.mark.parametrize(
    ("seats", "hand", "auto_pass"),
    [(ALONE, BOMB, True), (ALONE, NO_BOMB, False), (WITH_A_FRIEND, NO_BOMB, True)],
)
def test_nobody_is_passed_for_with_a_bomb_unasked_or_in_company(seats, hand, auto_pass):
    assert next_due(dragon_led(seats, hand, auto_pass=auto_pass)) == ("clock", math.inf)


def test_alone_the_window_waits_only_for_a_bomb_and_in_company_it_says_nothing():
    def window(seats, hand):
        at = dragon_led(seats, hand, passes=(A, B, C))
        assert at.table.waiting == (DEALER,)
        return due_next(at.table)[-1].at - at.now == 2, at.info.countdown is not None

    assert (window(ALONE, BOMB), window(ALONE, NO_BOMB)) == ((True, True), (False, False))
    assert window(WITH_A_FRIEND, BOMB) == window(WITH_A_FRIEND, NO_BOMB) == (True, True)


def test_somebody_with_a_bomb_has_twice_as_long_to_throw_it():
    assert next_due(dragon_led(ALONE, BOMB, passes=(A,))) == ("bot", 1.4)


@pytest.mark.parametrize("passes", [(), (A,), (A, B, C)])
def test_a_spectator_is_shown_the_same_pauses_whatever_the_hand(passes):
    def seen(hand, stays):
        at = dragon_led(ALONE, hand, passes)
        at.table.note_spectators(1)
        at.table.note_spectators(int(stays))
        due = next(due for due in due_next(at.table) if due.kind != "cut_in")
        return due, at.info

    assert seen(BOMB, stays=True) == seen(NO_BOMB, stays=True) == seen(NO_BOMB, stays=False)


def test_the_deal_after_a_spectator_has_gone_is_quick_again():
    at = EngineTable(ALONE, moves=[])
    at.wait()
    for count in (1, 0):
        at.table.note_spectators(count)
    at.play_until(lambda table: table.deal == 2)
    assert not at.info.alone.watched


def test_a_deal_that_a_friend_has_left_still_hides_its_timing():
    at = dragon_led(WITH_A_FRIEND, NO_BOMB)
    at.ask("Cy", "leave")
    assert (at.info.alone, next_due(at)[0], at.ask("Ana", "take_back")) == (None, "clock", "only_alone")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_round_shows_every_play_and_asks_for_no_forced_pass(game):
    table = waiting.new_table(GAMES[game], Settings(auto_pass=True), "casual", "test")
    round = waiting.play_round(table, Random(1))
    assert (round.forced_passes, round.briefest_play) == (0, pytest.approx(0.7))


def test_the_host_changes_the_pace_during_play():
    at = dragon_led(WITH_A_FRIEND, NO_BOMB)
    assert (at.ask("Cy", "pace", pace="slow"), at.ask("Ana", "pace", pace="quick")) == ("host_only", None)
    assert at.reloaded().setup.settings == Settings(**USUAL | {"pace": "quick"})


def test_somebody_who_is_out_skips_the_rest_of_that_round_only():
    at = EngineTable(ALONE, moves=[], settings=USUAL)
    at.wait()
    assert at.ask("Ana", "skip") == "not_out"
    while not at.info.alone.may_skip:
        at.now += 5
        at.step(for_people=True)
    deal = at.table.deal
    assert (at.ask("Watcher", "skip"), at.ask("Ana", "skip")) == ("not_seated", None)
    at.wait()
    assert (at.table.rounds, at.table.deal, at.info.alone.skipping) == (deal, deal + 1, False)


@pytest.mark.parametrize("game", GAMES)
def test_moves_are_taken_back_one_by_one_and_the_record_has_those_that_stood(game):
    at = EngineTable(ALONE, game, moves=[], settings={"auto_pass": True}, last_round=1)
    at.wait()
    assert at.ask("Ana", "take_back") == "nothing_to_take_back"
    views = []
    for _ in range(4):
        views.append(at.table.state.view(A))
        at.step(for_people=True)
        at.wait()
    log = list(at.log)
    for view in (views[3], views[2]):
        assert at.ask("Watcher", "take_back") == "not_seated"
        assert at.ask("Ana", "take_back") is None
        assert at.table.state.view(A) == at.reloaded().state.view(A) == view
    assert (at.log[: len(log)], at.table.changes) == (log, 3)

    at.play_until(lambda table: table.stage == "over")
    assert at.ask("Ana", "take_back") == "game_over"
    record = stored_record(at.table.recorder(at.log)().dumps())
    assert (record.practice, summary(at.table)["practice"]) == (True, True)
    assert (len(record.moves), record.replay().points) == (at.table.seq, at.table.state.points)


def test_a_scored_round_and_a_daily_deal_stay_as_they_are():
    at = EngineTable(ALONE, moves=[])
    at.play_until(lambda table: table.rounds == 1)
    assert at.ask("Ana", "take_back") == "nothing_to_take_back"
    at.wait()
    assert (at.ask("Ana", "take_back"), summary(at.table)["practice"]) == ("nothing_to_take_back", False)

    daily = EngineTable(ALONE, moves=[], occasion={"kind": "deal"})
    daily.play_until(lambda table: table.seq > 12)
    assert (daily.info.alone.may_take_back, daily.ask("Ana", "take_back")) == (False, "no_take_back_here")


def test_a_stored_log_opens_without_the_moves_that_were_taken_back():
    log = SAMPLE.read_text("utf-8").splitlines()
    table = Table.load(GAMES, "id", None, log)
    assert (table.moves_stored, table.seq, len(table.recorder(log)().moves)) == (13, 9, 9)
    assert summary(table)["practice"]
