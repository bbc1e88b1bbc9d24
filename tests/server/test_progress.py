"""What a page is told for a player's progress: the rounds that count, and puzzles."""

import re
from pathlib import Path

import pytest

from hanpan.service.routes import ROUTES
from tests.support.coach import casual_parade, rash_grand
from tests.support.server import INSTANT, bearer, new_token

BOTS = ["casual", "strong", "casual"]
RECORD = rash_grand(rounds=2)
SECOND_DEAL = [place for place, move in enumerate(RECORD.moves) if move.action.do == "deal"][1]


def results(server, record=RECORD, others=BOTS, **setup):
    token = new_token()
    table = server.prepare(record.game.name, [token, *others], record.moves, options=record.options, **setup)
    return server.http.get(f"/_api/tables/{table}/results", headers=bearer(token)).raise_for_status().json()


def test_an_open_match_has_its_scored_rounds_and_the_players_own_calls(server):
    told = results(server)
    assert (told["over"], told["outcome"], told["levels"]) == (False, None, [None, *BOTS])
    assert [tuple(each["points"]) for each in told["rounds"]] == list(RECORD.replay().points)
    assert told["rounds"][0]["call"] == {"kind": "grand", "won": False}


def test_a_finished_game_has_an_outcome(server):
    record = casual_parade()
    told = results(server, record, BOTS[:2])
    assert told["outcome"] == ("won" if 0 in record.replay().winners else "lost")
    assert told["rounds"] == [{"round": 1, "points": list(record.replay().points[0]), "call": None}]


@pytest.mark.parametrize(
    "setup", [{"taken_back": 1}, {"occasion": {"kind": "deal"}}, {"occasion": {"kind": "retry"}}]
)
def test_practice_deals_and_second_tries_count_for_nothing(server, setup):
    told = results(server, rash_grand(target=1), **setup)
    assert (told["scored"], told["rounds"], told["outcome"]) == (1, [], None)


def test_a_round_that_a_bot_played_is_left_out(server):
    covered = {place for place, move in enumerate(RECORD.moves[:SECOND_DEAL]) if move.seat == 0}
    assert [each["round"] for each in results(server, by_bot=covered)["rounds"]] == [2]


def test_a_round_in_which_a_hint_was_taken_is_left_out(server):
    token = new_token()
    last = max(place for place, move in enumerate(RECORD.moves) if move.seat == 0)
    seats = [token, *(new_token() for _ in BOTS)]
    table = server.prepare("tichu", seats, RECORD.moves[:last], settings=INSTANT | {"hints": True})
    players = [server.join(table, each) for each in seats]
    for _ in range(2):
        assert server.http.post(f"/_api/tables/{table}/analysis", json={}, headers=bearer(token)).json()[
            "moves"
        ]
    for seat, action, *_ in RECORD.moves[last:]:
        if seat >= 0:
            players[seat].sync()
            players[seat].until(lambda frame: frame["view"]["phase"] != "collect")
            assert players[seat].move(action) is None
    players[0].until(lambda frame: frame["table"]["rounds"] == 2)
    told = [server.http.get(f"/_api/tables/{table}/results", headers=bearer(it)).json() for it in seats[:2]]
    assert [[each["round"] for each in one["rounds"]] for one in told] == [[1], [1, 2]]
    for player in players:
        player.close()


def test_only_a_player_has_results(server):
    table = server.prepare("tichu", [new_token(), *BOTS], RECORD.moves)
    answer = server.http.get(f"/_api/tables/{table}/results", headers=bearer(new_token()))
    assert answer.json()["code"] == "not_seated"


def test_a_puzzle_takes_any_legal_move_and_marks_it_as_the_review_would(server):
    record, token = rash_grand(target=1), new_token()
    table = server.prepare("tichu", [token, *BOTS], record.moves, options=record.options)
    path, headers = f"/_api/puzzles/{table}/1/0/1", bearer(token)

    def answer(**body):
        return server.http.post(f"{path}/answer", json=body, headers=headers, timeout=600).json()

    posed = server.http.get(path, headers=headers).json()
    assert (len(posed["view"]["hand"]), posed["may_wait"]) == (8, False)
    assert answer()["comparison"]["other"]["move"]["action"] == {"do": "no_grand"}
    right = answer(action={"do": "no_grand"})
    assert (right["comparison"]["move"]["mark"], right["comparison"]["other"]["move"]) == (
        "best",
        right["in_game"],
    )
    assert all("code" in answer(action={"do": do}) for do in ("pass", "wait", "deal"))
    assert server.http.get(path[:-1] + "0", headers=headers).json()["code"] == "no_such_move"


def test_in_an_open_match_a_puzzle_is_only_of_ones_own_seat_in_a_scored_round(server):
    token = new_token()
    table = server.prepare("tichu", [token, *BOTS], RECORD.moves[: SECOND_DEAL + 5])

    def refusal(round, seq):
        path = f"/_api/puzzles/{table}/{round}/{RECORD.moves[seq].seat}/{seq}"
        return server.http.get(path, headers=bearer(token)).json().get("code")

    assert (refusal(1, 1), refusal(1, 2)) == (None, "not_over")
    assert all(refusal(round, SECOND_DEAL + step) for round in (1, 2) for step in (1, 2, 3, 4))


def test_a_page_knows_each_route_that_may_be_about_a_game_in_its_own_browser():
    routing = (Path(__file__).parents[2] / "web/src/lib/engine/routing.ts").read_text("utf-8")
    listed = re.search(r"\[(.+)\]\.includes\(kind\) && id\)", routing)[1]
    by_id = {found[1] for route in ROUTES if (found := re.match(r"/(\w+)/\{id\}", route.path))}
    assert set(re.findall(r"\w+", listed)) == by_id
