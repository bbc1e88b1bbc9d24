"""`hanpan serve --bot NAME=SPEC`."""

import sys
from dataclasses import replace
from random import Random

import pytest

from hanpan import DEALER, Unreadable
from hanpan.games import GAMES
from hanpan.server.workers.own_bots import OwnBot, OwnBots, read_own_bots
from hanpan.table.question import Question
from tests.support import loops
from tests.support.server import INSTANT, Server, new_token

# It plays only Parade, always its highest card, and breaks down once the pile is smaller than its argument.
HIGHEST = """
import json, sys
for line in sys.stdin:
    question = json.loads(line)
    if question["game"] != "parade" or question["view"]["pile"] < int(sys.argv[1]):
        sys.exit(1)
    print(json.dumps(max(question["legal"], key=lambda move: int(move["card"][1:]))), flush=True)
"""


@pytest.fixture
def highest(tmp_path):
    (tmp_path / "highest.py").write_text(HIGHEST)
    return f'exec:"{sys.executable}" "{tmp_path / "highest.py"}"'


def test_a_lobby_seats_it_by_name_and_the_game_goes_on_without_it(tmp_path, highest):
    with Server(tmp_path, arguments=[f"--bot=높은 봇={highest} 0"]) as server:
        assert server.http.get("/_api/site").json()["own_bots"] == {"tichu": [], "parade": ["높은 봇"]}
        token = new_token()
        table = server.create(token, "parade", players=3, settings=INSTANT)
        host = server.join(table, token)
        for code in ("exec:true", "os:system", "casual"):
            assert host.ask("set_bot", seat=1, level="strong", own_bot=code) == "no_such_own_bot"
        for seat in (1, 2):
            assert host.ask("set_bot", seat=seat, level="strong", own_bot="높은 봇") is None
        assert [seat["name"] for seat in host.frame["table"]["seats"][1:]] == ["높은 봇", "(2) 높은 봇"]
        assert highest not in "".join(host.received)
        assert host.ask("start") is None
        for _ in range(2):
            play_a_card(host)
        log = host.until(lambda frame: frame["table"]["waiting"] == [0])["view"]["log"]
        values = [int(event["card"][1:]) for event in log if event["kind"] == "played" and event["seat"] == 1]
        assert values[0] >= 3
        assert "bot_replaced" not in "".join(host.received)
        host.close()

        server._arguments.clear()
        host = server.restart().join(table, token)
        play_a_card(host)
        assert host.next("bot_replaced")["seat"] in (1, 2)
        host.until(lambda frame: frame["table"]["waiting"] == [0])
        host.close()


def test_a_program_that_ends_is_started_again_unless_it_never_answers(highest):
    spec, bots = GAMES["parade"], OwnBots({"Mine": OwnBot(f"{highest} 5", ("parade",))})
    state = spec.game.start()
    state.apply(DEALER, spec.game.dealer_move(state, Random(0)))
    seat = state.waiting[0]

    def answers(pile):
        view = replace(state.view(seat), pile=pile)
        try:
            return bool(
                loops.run(
                    bots.ask(Question(spec, "strong", view, state.legal(seat), True, "", own_bot="Mine"))
                )
            )
        except RuntimeError:
            return False

    try:
        assert [answers(pile) for pile in (9, 0, 9)] == [True, False, True]
        assert not any(answers(pile) for pile in (0, 0, 0, 0, 9))
    finally:
        bots.close()


def play_a_card(player):
    frame = player.until(lambda frame: frame["table"]["waiting"] == [0])
    assert player.move({"do": "play", "card": frame["view"]["hand"][0]}) is None


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        (["eager:Eager"], "bad_own_bot"),
        (["=eager:Eager"], "bad_own_bot"),
        (["Mine=strong"], "bad_own_bot"),
        (["A name that is far too long=eager:Eager"], "bad_own_bot"),
        (["Mine=exec:no-such-program"], "bot_no_program"),
        (["Mine={} 99"], "own_bot_plays_nothing"),
        (["Mine={} 0", "Mine={} 0"], "own_bot_twice"),
    ],
)
def test_a_bot_that_cannot_be_offered_stops_the_start(highest, settings, code):
    with pytest.raises(Unreadable) as error:
        read_own_bots([setting.format(highest) for setting in settings])
    assert error.value.refusal.code == code
