"""The coach's routes, on a real server."""

import json
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter

from hanpan import DEALER, Move, Record
from hanpan.coach.findings import Phrase, RoundReview
from hanpan.coach.rounds import played_round
from hanpan.core.words import LANGS
from hanpan.game_files import read_games
from hanpan.games import GAMES
from hanpan.parade import PARADE
from hanpan.service.coach.deals import SharedDeal
from hanpan.service.coach.reviews import FORMAT
from hanpan.service.replays import stored_record
from hanpan.tichu import TICHU
from tests.support.bsw import as_log
from tests.support.coach import JUNK, casual_parade, played_on, rash_grand
from tests.support.play import random_record
from tests.support.server import INSTANT, bearer, new_token
from tests.support.tichu import deal

BOTS = ["casual"] * 3


class Caller:
    def __init__(self, server):
        self.server, self.token = server, new_token()

    def get(self, path):
        return self.server.http.get(f"/_api{path}", headers=bearer(self.token), timeout=600).json()

    def post(self, path, content=None, **body):
        return self.server.http.post(
            f"/_api{path}", content=content, json=body, headers=bearer(self.token), timeout=600
        ).json()

    def leave_to_the_bot(self, table):
        """`strong` covers the seat until the table is over."""
        seat = self.server.join(table, self.token)
        assert seat.ask("cover", seat=seat.frame["seat"]) is None
        seat.until(lambda frame: frame["table"]["stage"] == "over")
        seat.close()

    def first_frame(self, table):
        seat = self.server.join(table, self.token)
        seat.close()
        return json.loads(seat.received[0])


@pytest.fixture
def me(server):
    return Caller(server)


@pytest.fixture
def friend(server):
    return Caller(server)


def finished_parade(me):
    return me.server.prepare("parade", [me.token, *BOTS[:2]], casual_parade().moves, names=["Mina"])


def test_a_hint_is_the_same_whatever_the_others_hold(server, me):
    deals = deal(JUNK, "dragon phoenix Ar"), deal(JUNK, "", "dragon phoenix Ar")
    tables = [server.prepare("tichu", [me.token, *BOTS], [(DEALER, each)]) for each in deals]
    one, other = (me.get(f"/tables/{table}/hint") for table in tables)
    assert one == other
    assert one["hint"]["move"]["action"] == {"do": "no_grand"}


def test_hints_go_only_to_a_seat_at_a_table_that_allows_them(server, me, friend):
    seats, moves = [me.token, friend.token, *BOTS[:2]], [(DEALER, deal(JUNK))]
    closed = server.prepare("tichu", seats, moves)
    allowing = server.prepare("tichu", seats, moves, settings={"hints": True})
    assert me.get(f"/tables/{closed}/hint")["code"] == "hints_off"
    assert Caller(server).get(f"/tables/{allowing}/hint")["code"] == "not_seated"
    assert friend.get(f"/tables/{allowing}/hint")["hint"]["why"]
    assert me.get(f"/tables/{finished_parade(me)}/hint")["hint"] is None


def test_a_bot_explains_a_finished_round_and_nothing_of_the_one_being_played(server, me, friend):
    record = rash_grand(rounds=2)
    table = server.prepare("tichu", [me.token, friend.token, *BOTS[:2]], record.moves[:-5])
    moves = me.get(f"/tables/{table}/why/1/2")
    assert [move["played"]["action"]["do"] for move in moves[:2]] == ["no_grand", "exchange"]
    answer = me.get(f"/tables/{table}/why/1/2/{moves[0]['seq']}")
    assert answer["why"] or answer["regret"]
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


def test_a_review_names_somebody_who_left_before_the_end(server, me, friend):
    seats, moves = [me.token, friend.token, "casual"], casual_parade().moves[:9]
    table = server.prepare("parade", seats, moves, names=["Mina", "Bo"])
    leaver = server.join(table, friend.token)
    assert leaver.ask("leave") is None
    leaver.close()
    me.leave_to_the_bot(table)
    assert me.get(f"/reviews/{table}")["names"] == [["Mina", "Bo", ""]]
    marks = [position["by_bot"] for position in me.get(f"/reviews/{table}/1/1/positions")]
    assert marks.count(False) == marks.index(True) == sum(move.seat == 1 for move in moves)
    asked = [move["seq"] for move in me.get(f"/tables/{table}/why/1/1")]
    assert (len(asked), min(asked) >= len(moves)) == (marks.count(True), True)
    leavers = next(seq for seq, move in enumerate(moves) if move.seat == 1)
    assert me.get(f"/tables/{table}/why/1/1/{leavers}")["code"] == "no_such_move"
    assert me.post(f"/reviews/{table}/1/1/challenge")["challenger"] == "Bo"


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
    assert (game["rounds"], [names[1] for names in game["names"]]) == (2, ["Ben", "Eve"])
    assert me.get(f"/reviews/{game['id']}") == game | {"warnings": []}

    assert me.post(f"/reviews/{game['id']}/2/1/challenge")["challenger"] == "Eve"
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


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_deal_is_the_same_for_all_and_strong_scores_par(me, friend, game):
    daily = me.get(f"/daily/{game}")
    assert (daily["table"], daily["result"]) == (None, None)
    mine, theirs = (
        each.post(f"/deals/{daily['id']}/table", settings=INSTANT | {"hints": True})["id"]
        for each in (me, friend)
    )
    assert mine != theirs
    assert me.post(f"/deals/{daily['id']}/table")["id"] == mine
    assert me.first_frame(mine)["view"] == friend.first_frame(theirs)["view"]
    assert me.get(f"/tables/{mine}/hint")["code"] == "hints_off"
    assert (me.get(f"/daily/{game}")["stage"], me.get(f"/daily/{game}")["result"]) == ("playing", None)
    me.leave_to_the_bot(mine)
    result = me.get(f"/daily/{game}")["result"]
    [record] = read_games(me.server.http.get(f"/_api/tables/{mine}/record").text)
    strong, turns = GAMES[game].bot("strong", Random(0)), played_round(record, 1, 0).turns
    # The deal is random, and par makes bets that a bot covering for a person does not.
    would_bet = any(strong.act(turn.view, turn.legal).do.startswith("call_") for turn in turns)
    assert would_bet or (result["mine"], result["ahead"]) == (result["par"], 0)
    assert friend.get(f"/daily/{game}")["result"] is None
    assert me.get(f"/deals/{game}-2999-01-01")["code"] == "no_such_challenge"


def test_a_challenge_deals_the_same_cards_and_gives_nothing_away(me, friend):
    table, record = finished_parade(me), casual_parade()
    challenge = me.post(f"/reviews/{table}/1/0/challenge")["id"]
    invitation = friend.get(f"/deals/{challenge}")
    attempt = friend.post(f"/deals/{challenge}/table", name="Bo", settings=INSTANT)["id"]
    frame = friend.first_frame(attempt)
    assert (invitation["challenger"], invitation["result"]) == ("Mina", None)
    assert table not in json.dumps([invitation, frame])
    assert set(frame["view"]["hand"]) == set(record.moves[0].action.hands[0])
    assert friend.get(f"/reviews/{challenge}")["code"] == "no_such_table"
    assert me.get(f"/deals/{challenge}")["replies"] == []
    friend.leave_to_the_bot(attempt)
    result, sent = friend.get(f"/deals/{challenge}")["result"], me.get(f"/deals/{challenge}")
    assert result["challenger"] == record.replay().points[0][0]
    assert sent["sent"] == {"own": True, "result": result["challenger"], "par": result["par"]}
    assert sent["replies"] == [{"name": "Bo", "result": result["mine"]}]
    stranger = Caller(me.server).get(f"/deals/{challenge}")
    assert (stranger["sent"], stranger["replies"]) == (None, [])


def test_a_challenge_from_a_bots_seat_credits_nobody(me):
    sent = me.post(f"/reviews/{finished_parade(me)}/1/1/challenge")
    assert (sent["challenger"], sent["sent"]["own"], sent["sent"]["result"]) == ("", False, None)


def test_a_server_has_its_own_deal_and_limits_and_keeps_its_work_over_a_restart(start_server, postgres, me):
    own = Caller(start_server(postgres.new_database(), reviewed_rounds_per_hour=1, uploads_per_hour=1))

    def hand(caller):
        table = caller.post(f"/deals/{caller.get('/daily/parade')['id']}/table")["id"]
        return caller.first_frame(table)["view"]["log"][0]["line"]

    upload = own.post("/uploads", casual_parade().dumps().encode())[0]["id"]
    review, cards = own.get(f"/reviews/{upload}/1/0"), hand(own)
    assert cards != hand(me)
    assert own.post("/uploads", b"x")["code"] == own.get(f"/reviews/{upload}/1/1")["code"] == "coach_limit"
    own.server.restart()
    assert (own.get(f"/reviews/{upload}/1/0"), hand(Caller(own.server))) == (review, cards)


def test_a_stored_deal_of_version_1_is_still_read():
    stored = SharedDeal.loads(Path(__file__).with_name("deal-1.json").read_text("utf-8"))
    assert (stored.challenger, stored.par, stored.table_of("id", "player")) == (
        "민수",
        21,
        "634c3a9c13970848",
    )
    assert stored_record(stored.opening).moves[0].action == PARADE.dealer_move(PARADE.start(2), Random(1))


def test_a_stored_review_is_still_read_and_said():
    text = Path(__file__).with_name(f"review-{FORMAT}.json").read_text("utf-8")
    point = TypeAdapter(RoundReview).validate_json(text).turning_points[0]
    assert point.decision.played.name.spoken("en", []) == "Call Grand Tichu"
    assert "1등으로 나갈 확률" in point.verdict.why[0].spoken("ko", [])


def test_every_phrase_that_a_released_review_could_hold_is_still_said():
    phrases = json.loads(Path(__file__).with_name("review-1-phrases.json").read_text("utf-8"))
    assert all(Phrase(id, params).spoken(lang, "ABCD") for id, params in phrases.items() for lang in LANGS)
