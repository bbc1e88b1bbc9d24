"""The coach's routes, on a real server."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from hanpan import DEALER, Move, Record
from hanpan.coach.rounds import played_round
from hanpan.games import GAMES
from hanpan.server.storage.database import read_url
from hanpan.server.storage.store import Store
from hanpan.server.storage.texts import TextStore
from hanpan.tichu import TICHU
from tests.support.bsw import as_log
from tests.support.caller import Caller
from tests.support.coach import JUNK, casual_parade, played_on, rash_grand
from tests.support.play import random_record
from tests.support.tichu import deal

BOTS = ["casual"] * 3


@pytest.fixture
def me(server):
    return Caller(server)


@pytest.fixture
def friend(server):
    return Caller(server)


def finished_parade(me):
    return me.server.prepare("parade", [me.token, *BOTS[:2]], casual_parade().moves, names=["Mina"])


def analysed(caller, path, **looking):
    """As a page asks, until it is done or refused."""
    answers = (caller.post(f"{path}/analysis", step=step, **looking) for step in count())
    return next(answer for answer in answers if answer.get("done", True))


def test_a_hint_is_the_same_whatever_the_others_hold(server, me):
    deals = deal(JUNK, "dragon phoenix Ar"), deal(JUNK, "", "dragon phoenix Ar")
    tables = [server.prepare("tichu", [me.token, *BOTS], [(DEALER, each)]) for each in deals]
    one, other = (analysed(me, f"/tables/{table}", whole=False)["comparison"] for table in tables)
    assert one == other
    assert one["move"]["move"]["action"] == {"do": "no_grand"}


def test_hints_go_only_to_a_seat_at_a_table_that_allows_them(server, me, friend):
    seats, moves = [me.token, friend.token, *BOTS[:2]], [(DEALER, deal(JUNK))]
    closed = server.prepare("tichu", seats, moves)
    allowing = server.prepare("tichu", seats, moves, settings={"hints": True})
    assert analysed(me, f"/tables/{closed}")["code"] == "hints_off"
    assert analysed(Caller(server), f"/tables/{allowing}")["code"] == "not_seated"
    assert friend.post(f"/tables/{allowing}/analysis")["moves"]
    assert analysed(me, f"/tables/{finished_parade(me)}")["code"] == "nothing_to_decide"


def test_a_bot_explains_a_finished_round_and_nothing_of_the_one_being_played(server, me, friend):
    record = rash_grand(rounds=2)
    table = server.prepare("tichu", [me.token, friend.token, *BOTS[:2]], record.moves[:-5])
    moves = me.get(f"/tables/{table}/why/1/2")
    assert [move["played"]["action"]["do"] for move in moves[:2]] == ["no_grand", "exchange"]
    answer = me.get(f"/tables/{table}/why/1/2/{moves[0]['seq']}")
    assert answer["reason"]["numbers"]
    later = max(seq for seq, move in enumerate(record.moves[:-5]) if move.seat == 2)
    refused = {
        "why/2/2": "no_such_round",
        f"why/2/2/{later}": "no_such_round",
        f"why/1/2/{later}": "no_such_move",
        "why/0/2": "no_such_round",
        "why/1/1": "not_a_bot",
        "why/1/9": "not_a_bot",
    }
    assert {path: me.get(f"/tables/{table}/{path}")["code"] for path in refused} == refused
    assert Caller(server).get(f"/tables/{table}/why/1/2")["code"] == "not_seated"
    passes = [move for move in moves if move["played"]["action"]["do"] == "pass"]
    assert len(passes) < sum(move.seat == 2 and move.action.do == "pass" for move in rash_grand().moves)


def test_while_a_match_goes_on_a_player_may_review_only_their_own_finished_rounds(server, me, friend):
    table = server.prepare("tichu", [me.token, friend.token, *BOTS[:2]], rash_grand(rounds=2).moves[:-5])
    described = me.get(f"/reviews/{table}")
    assert [described[key] for key in ("rounds", "seat", "going_on", "may_play_again")] == [1, 0, True, False]
    assert me.get(f"/reviews/{table}/1/0")["turning_points"][0]["verdict"]["mistake_kind"] == "rash-call"
    assert {each["view"]["seat"] for each in me.get(f"/reviews/{table}/1/0/positions")} == {0}
    assert me.get(f"/reviews/{table}/2/0")["code"] == "no_such_round"
    for path in ("/1/0", "/1/0/positions"):
        assert friend.get(f"/reviews/{table}{path}")["code"] == "not_over"
        assert server.http.get(f"/_api/reviews/{table}{path}").json()["code"] == "not_over"
    assert analysed(friend, f"/reviews/{table}/1/0/1")["code"] == "not_over"
    playing = max(seq for seq, move in enumerate(rash_grand(rounds=2).moves[:-5]) if move.seat == 0)
    assert {analysed(me, f"/reviews/{table}/{round}/0/{playing}")["code"] for round in (1, 2)} == {
        "no_such_move"
    }
    assert Caller(server).get(f"/reviews/{table}")["code"] == "not_over"
    assert me.post(f"/reviews/{table}/1/0/retry", seq=1)["code"] == "not_over"
    assert me.post(f"/reviews/{table}/1/0/challenge")["code"] == "not_over"


def test_alone_a_finished_round_can_be_tried_again_at_once_and_a_held_bomb_has_time(server, me):
    rounds = (played_on(Record(TICHU, 4, moves=[Move(DEALER, deal(f"{r}r {r}g {r}b {r}s"))])) for r in "8TQ")
    coach = GAMES["tichu"].coach()
    record, held = next(
        (each, turn) for each in rounds for turn in played_round(each, 1, 0, coach).turns if not turn.played
    )
    table = server.prepare("tichu", [me.token, *BOTS], record.moves)
    retry = me.post(f"/reviews/{table}/1/0/retry", seq=held.seq)["id"]
    assert me.first_frame(retry)["table"]["settings"]["window_ms"] == 10_000
    [listed] = [game for game in me.get("/tables") if game["id"] == retry]
    assert listed["occasion"]["review"] == table


def test_a_retry_starts_at_the_position_and_ends_with_the_round(server, me, friend):
    table = finished_parade(me)
    position = friend.get(f"/reviews/{table}/1/1/positions")[3]
    retry = friend.post(f"/reviews/{table}/1/1/retry", seq=position["decision"]["seq"])["id"]
    frame = friend.first_frame(retry)
    assert (frame["seat"], frame["view"]) == (1, position["view"])
    assert [seat["kind"] for seat in frame["table"]["seats"]] == ["bot", "person", "bot"]
    friend.leave_to_the_bot(retry)
    assert friend.get(f"/tables/{retry}/why/1/2")[0]["seq"] == position["decision"]["seq"] + 1
    assert friend.post(f"/reviews/{table}/1/1/retry", seq=0)["code"] == "no_such_move"
    assert friend.get(f"/reviews/{table}/2/1")["code"] == "no_such_round"
    assert friend.get(f"/reviews/{table}/1/3")["code"] == "field_range"


def test_any_two_moves_are_compared_and_another_can_be_played_on(me):
    path, moves = f"/reviews/{finished_parade(me)}/1/0", casual_parade().moves
    seq = [seq for seq, move in enumerate(moves) if move.seat == 0][4]
    first = me.post(f"{path}/{seq}/analysis")
    assert (len(first["moves"]), first["done"]) == (5, False)
    rated = analysed(me, f"{path}/{seq}")["moves"]
    assert [each["move"]["cards"] for each in rated if each["played"]] == [[moves[seq].action.card]]
    one, other = (rated[place]["move"]["action"] for place in (-1, 1))
    compared = analysed(me, f"{path}/{seq}", move=one, other=other)["comparison"]
    assert (compared["move"]["move"]["action"], compared["other"]["move"]["action"]) == (one, other)
    assert analysed(me, f"{path}/{seq}", other={"do": "play", "card": moves[1].action.card})["code"]
    tried = me.first_frame(me.post(f"{path}/retry", seq=seq, action=one)["id"])
    assert one["card"] in [event.get("card") for event in tried["view"]["log"] if event.get("seat") == 0]


def test_a_review_names_somebody_who_left_before_the_end(server, me, friend):
    seats, moves = [me.token, friend.token, "casual"], casual_parade().moves[:9]
    table = server.prepare("parade", seats, moves, names=["Mina", "Bo"])
    leaver = server.join(table, friend.token)
    assert leaver.ask("leave") is None
    leaver.close()
    me.leave_to_the_bot(table)
    others = me.get(f"/reviews/{table}")["played_by"]
    assert [(each["who"]["name"], each["who"]["covered"]) for each in others] == [
        ("Mina", True),
        ("Bo", True),
    ]
    marks = [position["by_bot"] for position in me.get(f"/reviews/{table}/1/1/positions")]
    assert marks.count(False) == marks.index(True) == sum(move.seat == 1 for move in moves)
    asked = [move["seq"] for move in me.get(f"/tables/{table}/why/1/1")]
    assert (len(asked), min(asked) >= len(moves)) == (marks.count(True), True)
    leavers = next(seq for seq, move in enumerate(moves) if move.seat == 1)
    assert me.get(f"/tables/{table}/why/1/1/{leavers}")["code"] == "no_such_move"
    assert me.post(f"/reviews/{table}/1/1/challenge")["tables"][0]["rows"][0]["name"] == "Bo"


def test_an_upload_is_read_as_people_save_it(me):
    record = casual_parade()
    record.names = ["민수", "\u202e" + "x" * 99]
    text = record.dumps()
    [game] = me.post("/uploads", text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert [seat["name"] for seat in game["seats"]] == ["민수", "x" * 20, ""]
    assert [game] == me.post("/uploads", text.encode()) == [me.get(f"/reviews/{game['id']}")]
    assert me.get(f"/reviews/{game['id']}/1/2")["result"] == record.replay().points[0][2]


def test_an_upload_keeps_its_sound_rounds_with_their_players_and_warns_of_the_rest(me):
    logs = [
        as_log(random_record(TICHU, seed, calls=False), ("Ana", "Ben", "Cho", "Dan")) for seed in range(4)
    ]
    illegal = logs[1].replace("passt.", "passt.\nDrache an: (1)x", 1)
    misscored = logs[2].replace("Ben", "Eve").rpartition("Ergebnis")[0] + "Ergebnis: 1 - 2\n"
    cut = logs[3][: logs[3].index(" passt.") + 8]
    [game] = me.post("/uploads", (logs[0] + illegal + misscored + cut).encode())
    codes = [warning["code"] for warning in game["warnings"]]
    assert codes == ["no_gift_due", "round_left_out", "score_differs", "round_cut_short"]
    [later] = game["played_by"]
    assert (game["rounds"], game["seats"][1]["name"], later["first"], later["who"]["name"]) == (
        2,
        "Ben",
        2,
        "Eve",
    )
    assert me.get(f"/reviews/{game['id']}") == game | {"warnings": []}

    assert me.post(f"/reviews/{game['id']}/2/1/challenge")["tables"][0]["rows"][0]["name"] == "Eve"
    seq = me.get(f"/reviews/{game['id']}/2/0/positions")[0]["decision"]["seq"]
    retry = me.post(f"/reviews/{game['id']}/2/0/retry", seq=seq)["id"]
    assert me.first_frame(retry)["table"]["seats"][1]["name"] == "Eve"
    assert me.post("/uploads", b"a\n" * (2**20 - 1))["code"] == "no_game_in_file"


def test_a_bad_upload_is_refused_with_its_cause(me):
    lines = casual_parade().dumps().encode().splitlines(keepends=True)
    illegal = me.post("/uploads", b"".join(lines[:3] + lines[2:]))
    assert (illegal["code"], illegal["params"]["line"]) == ("not_your_turn", 4)
    assert me.post("/uploads", b"".join(lines[:9]))["code"] == "no_such_round"
    assert me.post("/uploads", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")["code"] == "not_text"
    many = b"".join(b"".join(lines).replace(b'"names": []', b'"names": ["%d"]' % n) for n in range(31))
    assert me.post("/uploads", many)["code"] == "upload_too_long"
    assert me.get("/reviews/u123")["code"] == "no_such_review"


def test_a_server_has_limits_and_keeps_its_work_over_a_restart(start_server, postgres):
    own = Caller(start_server(postgres.new_database(), reviewed_rounds_per_hour=1, uploads_per_hour=1))
    upload = own.post("/uploads", casual_parade().dumps().encode())[0]["id"]
    review = own.get(f"/reviews/{upload}/1/0")
    assert own.post("/uploads", b"x")["code"] == own.get(f"/reviews/{upload}/1/1")["code"] == "coach_limit"
    own.server.restart()
    assert own.get(f"/reviews/{upload}/1/0") == review


def test_a_review_that_a_release_stored_opens_with_its_turning_point_and_todays_figures(server, me):
    stored = Path(__file__).with_name("review-1.json").read_text("utf-8")
    table = server.prepare("tichu", [me.token, *BOTS], rash_grand().moves)
    store = Store(read_url(server.database))
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, TextStore(store).put("reviews", f"1 {table} 1 0", stored)).result()
    store.close()
    was, now = (each["turning_points"][0] for each in (json.loads(stored), me.get(f"/reviews/{table}/1/0")))
    assert (now["decision"]["played"], now["verdict"]["other"]) == (
        was["decision"]["played"],
        was["verdict"]["other"],
    )
    assert (
        now["verdict"]["difference"] == analysed(me, f"/reviews/{table}/1/0/1")["moves"][1]["figures"]["cost"]
    )
