"""A game needs its spec and one line of registry, and no other edit."""

import json
import re
from pathlib import Path

import pytest

import hanpan
from hanpan import load_records
from hanpan.games import GAMES
from hanpan.server.schema import specs
from tests.support.high_card import HighCardSpec
from tests.support.server import INSTANT, Server, bearer, new_token

PACKAGE = Path(hanpan.__file__).parent


@pytest.fixture
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "highcard", HighCardSpec())


def test_it_is_played_on_the_server_over_a_restart(tmp_path, registered):
    with Server(tmp_path, module="tests.support.high_card") as server:
        token = new_token()
        table = server.create(token, "높은패", players=3, options={"hand_size": 4}, settings=INSTANT)
        player = server.join(table, token)
        assert player.ask("set_bot", seat=1, level="expert") == "unknown_level"
        assert player.ask("start") is None
        for turn in range(4):
            frame = player.until(lambda frame: frame["table"]["waiting"] == [0])
            assert len(frame["view"]["hand"]) == 4 - turn
            assert player.move(frame["choices"][0]) is None
            player.close()
            player = (server.restart() if turn == 1 else server).join(table, token)
        player.until(lambda frame: frame["table"]["stage"] == "over")
        player.close()
        (tmp_path / "game.jsonl").write_text(server.http.get(f"/_api/tables/{table}/record").text)
        assert server.http.get(f"/_api/reviews/{table}/1/0").json()["code"] == "game_lacks_part"
        assert server.http.get("/_api/tables", headers=bearer(token)).json()[0]["game"] == "highcard"
    assert sum(load_records(tmp_path / "game.jsonl")[0].replay().points[0]) == 4


def test_it_is_played_in_the_arena(hanpan, registered):
    result = json.loads(hanpan("arena", "highcard", "random", "random", "--deals=20", "--json").out)
    assert (result["games"], result["win_share"]) == (40, [0.5, 0.5])
    assert "Highcard takes one bot for each seat, from 2 to 3" in hanpan("arena", "highcard", "random").err


def test_no_code_outside_a_games_folder_spells_its_name():
    spelled = re.compile(rf"""["']({"|".join(GAMES)})["']""")
    shared = [path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] not in GAMES]
    code = {path: re.sub(r'(?s)""".*?"""', "", path.read_text("utf-8")) for path in shared}
    assert [path for path, text in code.items() if spelled.search(text)] == []


def test_the_clients_copy_of_the_options_is_up_to_date():
    committed = (Path(__file__).parents[1] / "web" / "src" / "games" / "specs.json").read_text("utf-8")
    assert json.loads(committed) == json.loads(json.dumps(specs())), "run `make schema`, and commit"
