"""What each of a club's keys may do, on the wire."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from hanpan.server.logs.club_keys import ROLES
from tests.support.logs import edit, exchange, new_key, refusal

MATCH = {"game": "tichu", "day": "2026-03-05", "sides": [["a", "b"], ["c", "d"]], "scores": [1020, 780]}
CONFIRMED = MATCH | {"state": "confirmed"}


def write(key, value, *replaced):
    return edit(value, key=key, order="n1", replaces=[each["id"] for each in replaced])


class Club:
    """Two tables of an evening and one of a tournament. Its links and codes are attributes."""

    def __init__(self, server):
        self.server = server
        self.organiser, self.members, self.public, self.t1, self.t2, self.cup = (new_key() for _ in range(6))
        tables = {"t1": "evening", "t2": "evening", "cup": "cup"}
        self.start = [
            write("club", {"name": "목요"}),
            write("tournament:cup", {}),
            *(write(f"member:{id}", {"name": f"Name {id}"}) for id in "abcde"),
            *(
                write(f"table:{id}", {"event": event, "sides": MATCH["sides"], "code": getattr(self, id)})
                for id, event in tables.items()
            ),
        ]
        assert self.refused(self.organiser, *self.start, links=self.links) == []

    @property
    def links(self):
        return {role: getattr(self, role) for role in ROLES}

    def ask(self, keys, *sent, **more):
        return exchange(self.server, "club", keys, edits=sent, **more)

    def refused(self, keys, *sent, **more):
        """The reasons, in the order of the edits."""
        reasons = self.ask(keys, *sent, **more).raise_for_status().json()["refused"]
        return [reasons[each["id"]] for each in sent if each["id"] in reasons]

    def keys_for(self, keys):
        return {each["key"] for each in self.ask(keys).json()["edits"]}

    def replace(self, role):
        """Returns the old key."""
        old, keys = getattr(self, role), self.organiser
        setattr(self, role, new_key())
        assert (
            self.ask(f"{self.organiser} {keys}", links=self.links, former=[old]).json()["links"] == self.links
        )
        return old


@pytest.fixture
def club(server):
    return Club(server)


def test_a_clubs_life_on_each_database(start_server, database):
    club = Club(start_server(database))
    result = write("result:t1", MATCH)
    assert club.refused(club.t1, result, result, write("result:t2", MATCH)) == ["club_not_allowed"]
    old = club.replace("public")
    assert refusal(club.ask(old)) == (410, "club_link_replaced")
    assert club.ask(club.members).json()["edits"] == [*club.start, result]
    assert {"club", "result:t1"} <= club.keys_for(club.public) & club.keys_for(club.t1)


def test_a_key_learns_of_no_key_that_can_do_more(club):
    assert club.ask(club.organiser).json()["links"] == club.links
    assert set(club.ask(club.members).json()["links"]) == {"members", "public"}
    keys = [*club.links.values(), club.t1, club.t2, club.cup]
    for own in (club.public, club.t1):
        assert [key for key in keys if key in club.ask(own).text] == [own]
    assert club.organiser not in club.ask(club.members).text


def test_the_database_keeps_no_organisers_link_and_no_pads_id(club, server):
    pad = new_key()
    exchange(server, "pad", pad, game="tichu", edits=[edit()]).raise_for_status()
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        dump = "".join(database.iterdump())
    assert [key in dump for key in (club.members, club.organiser, pad)] == [True, False, False]


def test_each_key_writes_only_what_it_may(club):
    others = [write(key, {}) for key in ("club", "member:a", "table:t1", "undone:1", "here:1:2", "results")]
    entries = {"t1": "result:t1", "t1 again": "result:t1.r1", "t2": "result:t2", "loose": "result:t10"}
    allowed = {club.members: set(entries), club.t1: {"t1", "t1 again"}, club.public: set()}
    for keys, names in allowed.items():
        assert club.refused(keys, *others, write("result:t1", CONFIRMED)) == ["club_not_allowed"] * 7
        assert {name for name, key in entries.items() if not club.refused(keys, write(key, MATCH))} == names
    assert club.refused(f"{club.public} {club.t1} {club.t2}", write("result:t2", MATCH)) == []
    assert club.refused(club.organiser, *others) == []


def test_members_replace_no_other_record_and_no_result_that_is_closed(club):
    confirmed, final, cup = (
        write("result:t1", CONFIRMED),
        write("result:t2", MATCH),
        write("result:cup", MATCH),
    )
    assert club.refused(club.organiser, confirmed, final, cup) == []
    assert club.refused(club.members, write("result:x", None, club.start[0])) == ["club_not_allowed"]
    for closed in (confirmed, cup):
        assert club.refused(club.members, write(closed["key"], MATCH, closed)) == ["club_confirmed"]
        assert club.refused(club.members, write(closed["key"], MATCH | {"state": "requested"})) == []
    assert club.refused(club.t2, write("result:t2", None, final)) == []


def test_a_member_cannot_rewrite_an_edit_by_its_id(club):
    forged = write("result:x", MATCH) | {"id": club.start[0]["id"]}
    assert club.ask(club.members, forged).json()["edits"] == club.start


def test_the_public_link_gets_only_what_stands_today(club):
    first = write("result:x", MATCH | {"scores": [1111, 0]})
    club.ask(club.organiser, first)
    cursor = club.ask(club.public).json()["cursor"]
    second = write("result:x", MATCH | {"scores": [2222, 0]}, first)
    deletion, renaming = write("result:x", None, second), write("member:a", {"name": "New"}, club.start[2])
    club.ask(club.organiser, second, deletion, renaming, write("undone:1", True), write("here:1:a", True))

    club.ask(club.members, write("result:y", MATCH | {"scores": [1111, 5], "state": "requested"}))

    for keys in (club.public, club.t1):
        text = club.ask(keys).text
        assert [
            word for word in ("[1111,", "[2222,", "Name a", "undone", "here:", "New") if word in text
        ] == ["New"]
    news = club.ask(club.public, cursor=cursor).json()["edits"]
    assert deletion | {"replaces": [first["id"], second["id"]]} in news
    assert len(news) == 3


def test_many_versions_of_a_result_make_the_public_links_answer_no_larger_than_the_log(club):
    replaced = [write("result:t1", None) for _ in range(100)]
    assert club.refused(club.t1, *replaced, *(write("result:t1", None, each) for each in replaced)) == []
    assert len(club.ask(club.public).content) < len(club.ask(club.organiser).content)


@pytest.mark.parametrize("role", ROLES)
def test_only_the_organiser_replaces_a_link_and_the_old_one_is_dead(club, role):
    for lesser in (club.members, club.public, club.t1):
        club.ask(lesser, links=club.links | {role: new_key()})
    assert club.ask(club.organiser).json()["links"] == club.links

    old = club.replace(role)

    assert refusal(club.ask(old)) == (410, "club_link_replaced")
    anew = {"organiser": old, "members": new_key(), "public": new_key()}
    assert refusal(club.ask(old, club.start[0], links=anew)) == (410, "club_link_replaced")
    assert club.ask(club.organiser, links=club.links | {role: old}).json()["links"] == club.links


def test_after_a_link_is_replaced_only_open_tables_codes_go_on_and_read_only_their_table(club):
    club.ask(club.organiser, write("result:t2", CONFIRMED))
    old = club.replace("members")
    assert refusal(club.ask(club.t2)) == (410, "club_link_replaced")
    assert club.refused(f"{old} {club.t1}", write("result:t1", MATCH)) == []
    assert club.keys_for(club.t1) == {"club", "table:t1", "result:t1", *(f"member:{id}" for id in "abcd")}
    assert "tournament:cup" in club.keys_for(club.cup)


def test_keys_of_different_clubs_never_add_up(club, server):
    other = Club(server)
    assert club.ask(f"{club.public} {other.organiser}").json()["known"] == [club.public]
    assert club.refused(f"{club.public} {other.members}", write("result:x", MATCH)) == ["club_not_allowed"]
    borrowed = {"organiser": new_key(), "members": club.public, "public": new_key()}
    assert refusal(club.ask(borrowed["organiser"], club.start[0], links=borrowed)) == (409, "club_link_taken")
    assert refusal(exchange(server, "pad", club.organiser)) == (404, "pad_not_found")


def test_nothing_that_members_or_a_table_send_stops_the_organiser(start_server):
    club, rng = Club(start_server(club_bytes=400_000)), Random(0)
    odd = [
        None,
        0,
        1.5,
        10**30,
        True,
        "",
        "x" * 3000,
        [],
        {},
        [[]],
        {"toString": 0},
        [1, 2, 3],
        [["a"], ["b"]],
    ]
    fields = [*MATCH, "places", "rounds", "counts", "state", "names", "pad", "confirms", "edits"]
    large = MATCH | {"counts": [{"n" * length: 1 for length in range(17, 25)}] * 8}

    def any_edit():
        value = rng.choice([large, large, MATCH | {rng.choice(fields): rng.choice(odd)}, rng.choice(odd)])
        key = rng.choice(["result:t1", f"result:t1.{rng.randrange(99)}", "live:t1", "club", "table:t1"])
        return write(key, value, *rng.sample(club.start, rng.random() < 0.1))

    reasons = set()
    for _ in range(20):
        for keys in (club.members, club.t1):
            reasons |= set(club.refused(keys, *(any_edit() for _ in range(100))))
        assert club.refused(club.organiser, write("member:e", {"name": "E"})) == []
    assert reasons == {"club_not_allowed", "edit_unreadable", "club_entries_full"}

    taken = club.ask(club.organiser).json()["edits"]
    assert len(json.dumps(taken, separators=(",", ":"))) < 310_000
    largest = max((it for it in taken if it["key"].startswith("result:")), key=lambda it: len(str(it)))
    assert (
        club.refused(club.organiser, write(largest["key"], largest["value"] | {"state": "confirmed"})) == []
    )
    assert refusal(club.ask(club.replace("members"))) == (410, "club_link_replaced")
