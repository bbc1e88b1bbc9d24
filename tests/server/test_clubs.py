"""What each of a club's links may do, on the wire."""

import secrets

import pytest

from tests.server.test_pads import edit, refusal


def new_key():
    return secrets.token_hex(12)


def deliver(server, key, *sent, **more):
    return server.http.post(f"/_api/clubs/{key}", json={"version": 1, "game": "club", "edits": sent} | more)


def follow(server, key):
    return server.http.get(f"/_api/clubs/{key}")


def replace(server, key, role, new):
    return server.http.post(f"/_api/clubs/{key}/links", json={"role": role, "key": new})


def start(server):
    links = {"organiser": new_key(), "members": new_key(), "public": new_key()}
    assert deliver(server, links["organiser"], edit({"name": "목요"}, key="club"), links=links).is_success
    return links


@pytest.fixture
def links(server):
    return start(server)


def keys_in(server, key):
    return [each["key"] for each in follow(server, key).json()["edits"]]


def test_a_clubs_life_on_each_database(start_server, database):
    server = start_server(database, club_bytes=2000)
    links, new = start(server), new_key()
    result = edit({"scores": [1020, 780]}, key="entered:1")

    assert deliver(server, links["members"], result, result).json()["edits"][1:] == [result]
    assert replace(server, links["organiser"], "public", new).status_code == 204
    assert keys_in(server, new) == ["club", "entered:1"]
    assert refusal(deliver(server, links["members"], edit("x" * 1900, key="entered:2"))) == (413, "club_full")


def test_a_link_learns_of_no_link_that_can_do_more(server, links):
    shown = {role: follow(server, key) for role, key in links.items()}

    assert set(shown["members"].json()["links"]) == {"members", "public"}
    assert set(shown["public"].json()["links"]) == {"public"}
    assert shown["organiser"].json()["links"] == links
    assert links["organiser"] not in shown["members"].text + shown["public"].text
    assert shown["members"].json()["pads"] not in shown["public"].text
    assert links["members"] not in shown["public"].text


@pytest.mark.parametrize(
    "key", ["club", "member:1", "result:1", "table:1", "undone:1", "here:1:2", "entered"]
)
def test_members_write_nothing_but_results_and_the_public_nothing(server, links, key):
    allowed, forbidden = edit(1, key="entered:1"), edit(1, key=key)

    assert refusal(deliver(server, links["members"], allowed, forbidden)) == (403, "club_not_allowed")
    assert refusal(deliver(server, links["members"], forbidden, links=links)) == (403, "club_not_allowed")
    assert refusal(deliver(server, links["public"], allowed)) == (403, "club_not_allowed")
    assert keys_in(server, links["public"]) == ["club"]
    assert deliver(server, links["organiser"], forbidden).is_success


def test_a_member_cannot_rewrite_an_edit_by_its_id(server, links):
    [first] = follow(server, links["public"]).json()["edits"]
    assert deliver(server, links["members"], first | {"key": "entered:1"}).json()["edits"] == [first]


def test_a_known_link_cannot_be_made_part_of_another_club(server, links):
    borrowed = {"members": links["public"], "public": new_key()}
    assert refusal(deliver(server, new_key(), edit(key="club"), links=borrowed)) == (409, "club_link_taken")
    assert refusal(replace(server, start(server)["organiser"], "members", links["public"])) == (
        409,
        "club_link_taken",
    )
    assert follow(server, links["public"]).json()["role"] == "public"


@pytest.mark.parametrize("role", ["organiser", "members", "public"])
def test_only_the_organiser_replaces_a_link_and_the_old_one_is_dead(server, links, role):
    new = new_key()
    for lesser in ("members", "public"):
        assert refusal(replace(server, links[lesser], role, new)) == (403, "club_not_allowed")

    assert replace(server, links["organiser"], role, new).status_code == 204

    assert follow(server, new).json()["role"] == role
    assert refusal(follow(server, links[role])) == (410, "club_link_replaced")
    again = deliver(
        server, links[role], edit(key="entered:1"), links={"members": new_key(), "public": new_key()}
    )
    assert refusal(again) == (410, "club_link_replaced")


def test_a_pads_routes_do_not_reach_a_club(server, links):
    for key in links.values():
        assert refusal(server.http.get(f"/_api/pads/{key}")) == (404, "pad_not_found")
        server.http.delete(f"/_api/pads/{key}")
    as_pad = server.http.post(
        f"/_api/pads/{new_key()}", json={"version": 1, "game": "club", "edits": [edit()]}
    )

    assert as_pad.status_code == 422
    assert keys_in(server, links["public"]) == ["club"]
    assert refusal(follow(server, new_key())) == (404, "club_not_found")
