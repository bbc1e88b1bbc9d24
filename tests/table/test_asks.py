"""Latecomers, returners and the removed get a seat with the table's consent, and never two hands."""

from collections import Counter, defaultdict
from random import Random

import pytest

from hanpan.server.limits import Limits
from hanpan.table.due import GRACE_SECONDS
from hanpan.table.log import Entry
from hanpan.table.requests import rematch_setup
from tests.support.engine import EngineTable
from tests.support.tichu import opening

DEALT = opening("mahjong 5r", "Ab", "", "7r 7g 7b 7s")


def test_a_latecomer_has_a_bots_seat_from_the_next_deal_before_the_bot_decides_anything():
    table = EngineTable(["Ann", "bot", "Cy", "bot"], moves=DEALT)
    assert table.ask("Lee", "ask_seat", seat=3, name="Lee") is None
    assert [(ask.name, ask.seat, ask.at_once, ask.deciders) for ask in table.info.asks] == [
        ("Lee", 3, False, (0, 2))
    ]
    assert table.answer("Lee", "Lee") == "not_seated"
    assert table.answer("Cy", "Lee") is None
    assert table.answer("Ann", "Lee") == "already_answered"
    assert table.ask("Max", "ask_seat", seat=3) == "seat_taken"
    table.play_until(lambda table: table.deal == 2)
    assert table.people[3] is None
    table.wait()
    assert (table.people[3], table.table.waiting, table.info.asks) == ("Lee", (0, 2, 3), ())


def test_where_no_deal_follows_the_promised_seat_is_in_the_rematch():
    table = EngineTable(["Ann", "bot"], "parade", moves=[])
    table.wait()
    table.ask("Lee", "ask_seat", name="Lee")
    table.answer("Ann", "Lee")
    table.play_until(lambda table: table.stage == "over")
    again = rematch_setup(table.setup, "Ann", table)
    assert (table.people, [chair.name for chair in again.chairs]) == (["Ann", None], ["Ann", "Lee"])
    assert not again.started


def test_a_returner_has_their_own_seat_at_once_when_two_players_agree():
    table = EngineTable(["Ann", "Bo", "Cy", "bot"], moves=DEALT)
    table.close("Ann")
    table.ask("Safari", "ask_seat", seat=0)
    assert table.answer("Bo", "Safari") is None
    assert (table.answer("Bo", "Safari"), table.people[0]) == ("not_yours_to_answer", "Ann")
    assert table.answer("Cy", "Safari") is None
    assert (table.people[0], table.info.seats[0].name, table.info.host) == ("Safari", "Ann", 0)
    assert [(former.seat, former.why) for former in table.info.former] == [(0, "moved")]


@pytest.mark.parametrize("way", ["ticket", "ask"])
def test_a_player_who_moves_to_another_browser_has_no_second_yes(way):
    table = EngineTable(["Ann", "Bo", "bot", "bot"], moves=DEALT)
    table.close("Ann")
    table.ask("Bo's tablet", "ask_seat", seat=0)
    table.answer("Bo", "Bo's tablet")
    if way == "ticket":
        table.ask("Bo", "ticket")
        table.ask("Bo's laptop", "claim", ticket=table.ticket)
    else:
        table.ask("Bo's laptop", "ask_seat", seat=1)
        table.answer("Bo", "Bo's laptop")
    assert table.answer("Bo's laptop", "Bo's tablet") == "not_yours_to_answer"
    assert table.people[:2] == ["Ann", "Bo's laptop"]


def test_the_seat_of_somebody_connected_is_theirs_alone_to_give():
    table = EngineTable(["Ann", "Bo", "Cy", "bot"], moves=DEALT)
    table.ask("Safari", "ask_seat", seat=1)
    assert table.answer("Ann", "Safari") == "not_yours_to_answer"
    assert (table.answer("Bo", "Safari"), table.people[1]) == (None, "Safari")


def test_with_nobody_to_consent_no_hand_is_given_and_the_question_waits_for_the_old_browser():
    table = EngineTable(["Ann", "bot", "bot", "bot"], moves=DEALT)
    table.close("Ann")
    for browser in ("Safari", "Stranger"):
        table.ask(browser, "ask_seat", seat=0)
    table.wait(1200)
    assert (table.people[0], [ask.deciders for ask in table.info.asks]) == ("Ann", [(), ()])
    table.open("Ann")
    table.answer("Ann", "Safari")
    assert (table.people[0], table.info.asks) == ("Safari", ())


def test_a_lobby_that_everybody_has_left_takes_a_returner_at_their_word_after_the_grace():
    table = EngineTable(["Ann", "Bo"], "parade")
    table.close("Ann", "Bo")
    table.wait(600)
    assert table.ask("Safari", "sit") == "table_full"
    table.ask("Safari", "ask_seat", seat=1)
    table.wait(GRACE_SECONDS - 1)
    assert table.people == ["Ann", "Bo"]
    table.wait(1)
    assert table.people == ["Ann", "Safari"]


def test_an_ask_follows_its_person_through_a_shuffle():
    table = EngineTable(["Ann", "Bo", None, None])
    table.close("Bo")
    table.ask("Safari", "ask_seat", seat=1)
    while table.people[1] == "Bo":
        table.ask("Ann", "shuffle")
    seat = table.people.index("Bo")
    assert (table.answer("Ann", "Safari"), table.people[seat]) == (None, "Safari")


def test_a_no_stands_for_a_minute_and_an_unanswered_ask_lapses():
    table = EngineTable(["Ann", "bot", "bot", "bot"], moves=DEALT)
    table.ask("Lee", "ask_seat")
    table.answer("Ann", "Lee", "decline")
    table.ask("Lee", "withdraw")
    assert (table.info.asks[0].state, table.ask("Lee", "ask_seat")) == ("declined", "just_declined")
    table.wait(60)
    assert [table.ask(f"guest{each}", "ask_seat") for each in range(9)] == [None] * 8 + ["too_many_asks"]
    table.ask("guest0", "withdraw")
    assert len(table.info.asks) == 7
    table.wait(1800)
    assert table.info.asks == ()


@pytest.mark.parametrize("moves", [None, DEALT], ids=["lobby", "playing"])
def test_a_removed_player_is_told_and_the_host_can_let_them_back(moves):
    table = EngineTable(["Ann", "Bo", "Cy", "bot"], moves=moves)
    table.ask("Ann", "remove", seat=1)
    assert [(former.name, former.why) for former in table.info.former] == [("Bo", "removed")]
    assert table.ask("Bo", "ask_seat", seat=1, name="Bo") is None
    assert table.answer("Cy", "Bo") == "not_yours_to_answer"
    table.answer("Ann", "Bo")
    if moves:
        table.play_until(lambda table: table.setup.seat_of("Bo"))
    assert (table.people[1], table.setup.removed, table.info.former) == ("Bo", (), ())


def test_somebody_removed_can_ask_to_be_in_the_rematch():
    table = EngineTable(["Ann", "Bo", "Cy"], "parade", moves=[])
    table.ask("Ann", "remove", seat=1)
    table.play_until(lambda table: table.stage == "over")
    table.log = [Entry(table.now, rematch_setup(table.setup, "Ann", table)).dumps()]
    table.table = table.reloaded()
    assert [(former.name, former.why) for former in table.info.former] == [("Bo", "removed")]
    assert (table.ask("Bo", "sit"), table.ask("Bo", "ask_seat", name="Bo")) == ("removed", None)
    assert (table.answer("Ann", "Bo"), table.people) == (None, ["Ann", "Bo", "Cy"])


@pytest.mark.parametrize(("game", "at_once"), [("tichu", False), ("parade", True)])
def test_a_leaver_comes_back_from_the_next_deal_since_the_bot_may_have_bet(game, at_once):
    table = EngineTable(["Ann", "Bo", "bot", "bot"], game, moves=[])
    table.wait()
    table.ask("Bo", "leave")
    table.ask("Bo", "ask_seat", seat=1)
    assert table.info.asks[0].at_once == at_once
    table.answer("Ann", "Bo")
    table.play_until(lambda table: table.setup.seat_of("Bo"))
    assert table.table.deal == (1 if at_once else 2)


def friend_offline_and_one_yes(game="tichu", removed=()):
    table = EngineTable(["Ann", "Bo", "Cy", "bot"], game, moves=[], removed=removed)
    table.wait()
    table.close("Bo", "Cy")
    table.ask("Second", "ask_seat", seat=1)
    assert not table.info.asks[0].at_once
    assert (table.answer("Ann", "Second"), table.answer("Ann", "Second")) == (None, "not_yours_to_answer")
    assert (table.people[1], table.info.asks[0].state) == ("Bo", "granted")
    return table


@pytest.mark.parametrize("removed", [(), ("Second",)])
def test_one_player_alone_can_give_an_offline_friends_seat_only_from_the_next_deal(removed):
    table = friend_offline_and_one_yes(removed=removed)
    table.play_until(lambda table: table.setup.seat_of("Second"))
    assert (table.table.deal, table.info.seats[1].name, 1 in table.table.waiting) == (2, "Bo", True)


@pytest.mark.parametrize("who", ["Bo", "Cy"])
def test_another_player_or_the_old_browser_can_then_give_it_at_once(who):
    table = friend_offline_and_one_yes()
    table.open(who)
    assert (table.answer(who, "Second"), table.people[1], table.table.deal) == (None, "Second", 1)


def test_a_friend_who_is_back_keeps_their_hand_without_answering():
    table = friend_offline_and_one_yes()
    table.open("Bo")
    table.play_until(lambda table: table.deal == 2 and table.last_mover == 1)
    table.close("Bo")
    table.wait()
    assert table.people[1] == "Bo"


def test_in_parade_that_seat_is_in_the_rematch():
    table = friend_offline_and_one_yes("parade")
    table.play_until(lambda table: table.stage == "over")
    again = rematch_setup(table.setup, "Ann", table)
    assert (table.people[1], again.chairs[1].player, again.chairs[1].name) == ("Bo", "Second", "Bo")


def test_whoever_has_seen_one_hand_gets_no_other_by_ticket_or_by_asking():
    table = EngineTable(["Ann", "Bo", "Cy", "bot"], moves=DEALT)
    table.ask("Bo", "leave")
    table.ask("Cy", "ticket")
    assert table.ask("Bo", "claim", ticket=table.ticket) == "seen_other_hand"
    assert table.ask("Bo", "ask_seat", seat=2) == "seen_other_hand"
    table.ask("Bo", "ask_seat", seat=3)
    table.answer("Ann", "Bo")
    assert table.people == ["Ann", None, "Cy", None]


BROWSERS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def do_anything(table, rng):
    who, seat = rng.choice(BROWSERS), rng.randrange(len(table.people))
    kind = rng.choice(["ask_seat", "let_in"] * 5 + ["ticket", "claim", "time", "play"] * 2 + ["rare"] * 3)
    if kind == "rare":
        kind = rng.choice(
            [*["leave", "remove", "start"] * 2, "decline", "withdraw", "sit", "shuffle", "cover", "online"]
        )
    match kind:
        case "ask_seat" | "sit" | "cover":
            return table.ask(who, kind, seat=seat)
        case "remove":
            return table.ask(table.setup.host, kind, seat=seat)
        case "start" | "shuffle":
            return table.ask(table.setup.host, kind)
        case "let_in" | "decline":
            return table.answer(who, rng.choice([ask.player for ask in table.setup.asks] or BROWSERS), kind)
        case "claim":
            return table.ask(who, kind, ticket=table.ticket)
        case "online":
            return table.open(who) if who in table.gone else table.close(who)
        case "time":
            table.now += rng.choice([1, 100])
            return None
        case "play":
            return "play"
    return table.ask(who, kind)


@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_nobody_comes_to_see_two_hands_of_one_deal(game):
    outcomes, changes = Counter(), 0
    for seed in range(16):
        rng, seen = Random(seed), defaultdict(set)
        table = EngineTable(["Ann", "Bo", "Cy", None], game)

        def look(table=table, seen=seen):
            """The deals are counted here from the log, and not taken from the table's own count."""
            deals = sum('"do":"deal"' in line for line in table.log)
            for seat, person in table.setup.people:
                if deals:
                    seen[person, deals].add(seat)

        for _ in range(300):
            before = table.people
            outcome = do_anything(table, rng)
            outcomes[outcome] += 1
            look()
            for _ in range(4 if outcome == "play" else 1):
                table.step(for_people=outcome == "play")
                look()
            changes += table.setup.started and table.people != before
            assert len(table.info.asks) <= 8
        assert {key: seats for key, seats in seen.items() if len(seats) > 1} == {}, seed
        assert table.reloaded().setup == table.setup
    assert changes > 30
    assert outcomes["seen_other_hand"] > 10


def test_a_watcher_cannot_use_up_the_changes_that_a_server_allows_a_table():
    table = EngineTable(["Ann", "bot", "bot", "bot"], moves=DEALT)
    while table.ask("Lee", "ask_seat") is None:
        table.ask("Lee", "withdraw")
    assert len(table.log) < Limits().table_changes * 0.6
