"""A club's table is played online by its own players, and its result reaches the club once."""

from random import Random

import pytest

from hanpan.games import GAMES
from hanpan.server.logs.club_tables import result_of
from hanpan.table.setup import ClubTable
from tests.server.test_clubs import Club, write
from tests.support.engine import EngineTable
from tests.support.logs import new_key, refusal

DAY = "2026-03-05"
PAIR = {"game": "parade", "day": DAY, "sides": [["b"], ["a"]]}


class Seated(Club):
    def __init__(self, server, game="parade", sides=PAIR["sides"], **options):
        super().__init__(server)
        self.code, self.players = new_key(), []
        table = {"game": game, "day": DAY, "number": 2, "sides": sides, "options": options, "code": self.code}
        assert self.refused(self.organiser, write("table:t3", table)) == []

    def open(self, key, table="t3"):
        return self.server.http.post(f"/_api/club/tables/{table}", headers={"Hanpan-Keys": key})

    def begin(self):
        id = self.open(self.members).json()["id"]
        self.players = [self.server.join(id) for _ in range(2)]
        for seat, player in enumerate(self.players):
            assert player.ask("sit", seat=seat) is None
        assert (self.players[0].ask("pace", pace="instant"), self.players[0].ask("start")) == (None, None)
        return id

    def play(self, *seats):
        rng = Random(1)
        while self.players[seats[0]].sync()["table"]["stage"] != "over":
            for seat in seats:
                frame = self.players[seat].sync()
                if seat in frame["table"]["waiting"]:
                    self.players[seat].move(GAMES["parade"].any_move(frame["view"], frame["choices"], rng))
        assert self.players[seats[0]].ask("rematch") is None  # which lists the table once more
        return self.players[seats[0]].frame["view"]["score"]

    def edits(self, key):
        return [each for each in self.ask(self.members).json()["edits"] if each["key"] == key]


@pytest.fixture
def seated():
    clubs = []
    yield lambda *given, **options: clubs.append(club := Seated(*given, **options)) or club
    for player in (player for club in clubs for player in club.players):
        player.close()


def test_everybody_comes_to_one_table_with_the_clubs_seats_and_rules(server, seated):
    club = seated(server, "tichu", [["a", "b"], ["c", "old"]], target=500)
    assert club.refused(club.organiser, write("member:old", {"name": "Typo", "mergedInto": "d"})) == []
    [id] = {club.open(key).json()["id"] for key in (club.code, club.members, club.organiser)}
    assert [refusal(club.open(key)) for key in (club.public, club.t1)] == [(403, "club_not_allowed")] * 2
    assert refusal(club.open(new_key())) == (404, "club_not_found")
    assert refusal(club.open(club.members, "nowhere")) == (404, "club_no_such_table")

    first, second = club.players = [server.join(id) for _ in range(2)]
    assert [first.ask("sit", seat=seat, name="Mine") for seat in (0, 2, 2)] == [None] * 3
    assert [second.ask("sit", seat=seat) for seat in (2, 1)] == ["seat_taken", None]
    assert (second.ask("leave"), first.ask("start")) == (None, "members_missing")
    assert {first.ask("shuffle"), first.ask("set_bot", seat=0, level="casual")} == {"set_by_club"}
    table = first.sync()["table"]
    assert [seat["name"] for seat in table["seats"]] == ["Name a", "Name c", "Name b", "Name d"]
    assert [seat["kind"] for seat in table["seats"]] == ["empty", "empty", "person", "empty"]
    assert (table["options"]["target"], table["club"]["name"], table["club"]["number"]) == (500, "목요", 2)


def test_the_result_arrives_once_and_outlasts_a_restart(start_server, database, seated):
    club = seated(start_server(database))
    id = club.begin()
    assert [each["value"] for each in club.edits("live:t3")] == [
        {"scores": [0, 0], "edits": 0, "online": True}
    ]
    score = club.play(0, 1)
    club.server.restart()
    assert club.open(club.code).json()["id"] == id
    [result] = club.edits("result:t3")
    assert result["value"] == PAIR | {
        "scores": score["totals"],
        "places": score["places"],
        "rounds": 1,
        "counts": [{}, {}],
    }

    assert club.refused(club.organiser, write("result:t3", None, result)) == []
    assert club.open(club.code).json()["id"] != id


def test_a_score_that_was_entered_meanwhile_stands_until_the_organiser_decides(server, seated):
    club = seated(server)
    club.begin()
    assert club.refused(club.members, write("result:t3", PAIR | {"scores": [1, 2]})) == []
    club.play(0, 1)
    _, online = club.edits("result:t3")
    assert (online["value"]["state"], online["replaces"]) == ("requested", [])


def test_a_game_that_a_bot_played_for_a_member_waits_for_the_organiser(server, seated):
    club = seated(server)
    club.begin()
    club.players[1].ask("cover", seat=1)
    club.play(0)
    assert [each["value"]["state"] for each in club.edits("result:t3")] == ["requested"]


def test_a_match_gives_each_team_its_score_each_player_their_calls_and_names_a_substitute():
    names = ("Ann", "Bo", "Cy", "Di")
    club = ClubTable(log="", id="", name="", table="t", number=1, day=DAY, members=tuple("abcd"), names=names)
    at = EngineTable(names, moves=[], options={"fixed_rounds": 3}, club=club)
    at.wait()
    at.ask("Bo", "move", seen=at.table.seq, action={"do": "call_grand"})
    at.ask("Di", "leave")
    at.ask("Lee", "ask_seat", name="Lee")
    at.answer("Ann", "Lee")
    at.play_until(lambda table: table.stage == "over")
    result = result_of(at.reloaded(), club)
    assert (result["sides"], result["scores"]) == ([["a", "c"], ["b", "d"]], list(at.table.state.totals))
    assert (result["state"], result["names"]) == ("requested", [["Ann", "Cy"], ["Bo", "Lee"]])
    assert (result["counts"][2]["grand_called"], result["places"][at.table.state.winners[0]]) == (1, 1)
