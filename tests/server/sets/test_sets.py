"""Sets of deals, on a real server."""

import json
from pathlib import Path
from random import Random

import pytest

from hanpan.coach.rounds import played_round
from hanpan.game_files import read_games
from hanpan.games import GAMES
from hanpan.parade import PARADE
from hanpan.service.replays import stored_record
from hanpan.service.sets.deals import SharedDeal
from tests.support.caller import Caller
from tests.support.coach import casual_parade
from tests.support.server import INSTANT

BOTS = ["casual"] * 3


@pytest.fixture
def me(server):
    return Caller(server)


@pytest.fixture
def friend(server):
    return Caller(server)


def finished_parade(me):
    return me.server.prepare("parade", [me.token, *BOTS[:2]], casual_parade().moves, names=["Mina"])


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
    assert me.post(f"/tables/{mine}/analysis")["code"] == "hints_off"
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


def test_a_stored_deal_of_version_1_is_still_read():
    stored = SharedDeal.loads(Path(__file__).with_name("deal-1.json").read_text("utf-8"))
    assert (stored.challenger, stored.par, stored.table_of("id", "player")) == (
        "민수",
        21,
        "634c3a9c13970848",
    )
    assert stored_record(stored.opening).moves[0].action == PARADE.dealer_move(PARADE.start(2), Random(1))
