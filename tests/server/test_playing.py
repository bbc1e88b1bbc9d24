"""Whole games over the wire, and what is kept of them."""

import pytest

from hanpan.game_files import referee
from tests.support.server import INSTANT, bearer, new_token
from tests.support.wire import play_to_the_end


@pytest.mark.parametrize(
    ("game", "players", "options"), [("tichu", 4, {"target": 200}), ("parade", 2, {}), ("parade", 6, {})]
)
def test_a_game_against_bots_is_played_listed_replayed_and_downloaded(server, game, players, options):
    token = new_token()
    table = server.create(
        token, game, players=players, options=options, settings=INSTANT, bots="casual", name="민수"
    )
    me = server.join(table, token)
    assert server.http.get(f"/_api/tables/{table}/record").json()["code"] == "not_over"
    assert server.http.get(f"/_api/tables/{table}/replay").json()["code"] == "not_over"

    last = play_to_the_end([me])
    assert me.ask("rematch") is None

    rematch, listed = server.http.get("/_api/tables", headers=bearer(token)).json()
    assert (rematch["id"], rematch["stage"]) == (me.frame["table"]["rematch"], "playing")
    assert (listed["id"], listed["stage"], listed["winners"]) == (table, "over", last["view"]["winners"])
    rounds = list(referee(server.http.get(f"/_api/tables/{table}/record").text))
    assert [sum(column) for column in zip(*(each.points for each in rounds), strict=True)] == listed["totals"]
    replay = server.http.get(f"/_api/tables/{table}/replay", params={"round": len(rounds)}).json()
    assert replay["steps"][-1]["view"] == last["view"]
    assert server.http.get("/_api/tables", headers=bearer(new_token())).json() == []
