import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from hanpan.server.pads.edits import EDITS_A_REQUEST, VALUE_BYTES
from hanpan.server.pads.storage import KEPT_DAYS, edits, pads
from hanpan.server.storage.database import connect, read_url


def new_pad():
    return secrets.token_hex(12)


def edit(value=None, **changed):
    return {"id": secrets.token_hex(8), "key": "round:1", "value": value, "replaces": [], "at": 1} | changed


def deliver(server, pad, *sent, cursor="", **changed):
    body = {"version": 1, "game": "tichu", "edits": sent} | changed
    return server.http.post(f"/_api/pads/{pad}", params={"cursor": cursor}, json=body)


def follow(server, pad, cursor=""):
    return server.http.get(f"/_api/pads/{pad}", params={"cursor": cursor})


def refusal(response):
    return response.status_code, response.json()["code"]


def change(database, *statements):
    engine = connect(read_url(database))
    with engine.begin() as connection:
        for statement in statements:
            connection.execute(statement)
    engine.dispose()


def test_a_pads_life_on_each_database(start_server, database):
    server = start_server(database, pads=3, pad_bytes=10_000, new_pads_per_hour=16)
    # Only PostgreSQL can have a second server.
    other = server if database.startswith("sqlite") else start_server(database)
    pad, first, second = new_pad(), edit({"players": ["민수\0", "'; --", 10**30]}), edit()

    cursor = deliver(server, pad, first).json()["cursor"]
    news = deliver(other, pad, first, second, second, cursor=cursor).json()
    assert (news["edits"], news["whole"]) == ([second], False)
    assert follow(server, pad, news["cursor"]).json() == news | {"edits": []}
    assert follow(server, pad).json()["edits"] == [first, second]

    # After a restore from a backup, the pad has gone another way than a phone's cursor says.
    change(database, edits.delete().where(edits.c.id == second["id"]))
    third = edit()
    deliver(server, pad, third)
    restored = follow(other, pad, news["cursor"]).json()
    assert (restored["edits"], restored["whole"]) == ([first, third], True)

    raced, racing = new_pad(), [edit(number) for number in range(24)]
    with ThreadPoolExecutor(8) as phones:
        answers = phones.map(lambda one: deliver((server, other)[one["value"] % 2], raced, one), racing)
        assert {answer.status_code for answer in answers} == {200}
    assert sorted(follow(server, raced).json()["edits"], key=lambda one: one["value"]) == racing

    assert refusal(deliver(server, pad, *(edit("x" * 2000) for _ in range(5)))) == (413, "pad_full")
    assert follow(server, pad).json() == restored

    deliver(server, new_pad(), edit()).raise_for_status()
    assert refusal(deliver(server, new_pad(), edit())) == (507, "pad_server_full")
    aged = pads.c.updated - (KEPT_DAYS + 1) * 86_400
    change(database, sa.update(pads).where(pads.c.id == pad).values(updated=aged))
    deliver(server, new_pad(), edit()).raise_for_status()
    assert refusal(follow(server, pad)) == (404, "pad_not_found")

    codes = [refusal(deliver(server, new_pad(), edit()))[1] for _ in range(30)]
    assert "pad_too_many" in codes
    assert len(deliver(server, raced, edit()).json()["edits"]) == len(racing) + 1


@pytest.mark.parametrize(
    ("sent", "changed", "field"),
    [
        ([edit(id="1")], {}, "id"),
        ([edit(key="<b>")], {}, "key"),
        ([edit(at=1e300)], {}, "at"),
        ([edit("x" * VALUE_BYTES)], {}, "value"),
        ([], {}, "edits"),
        ([edit()] * (EDITS_A_REQUEST + 1), {}, "edits"),
        ([edit()], {"version": 2}, "version"),
        ([edit()], {"game": "go"}, "game"),
    ],
)
def test_a_bad_delivery_names_its_field_and_stores_nothing(server, sent, changed, field):
    pad = new_pad()
    assert deliver(server, pad, *sent, **changed).json() == {"code": "bad_message", "params": {"name": field}}
    assert refusal(follow(server, pad)) == (404, "pad_not_found")


@pytest.mark.parametrize(
    "value", ["NaN", "1e999", '"\\ud800"', "[" * 500 + "]" * 500, ""], ids=lambda text: text[:9]
)
def test_what_is_not_plain_json_is_refused(server, value):
    one = f'{{"id": "{"0" * 16}", "key": "setup", "value": {value}, "replaces": [], "at": 1}}'
    body = f'{{"version": 1, "game": "tichu", "edits": [{one}]}}'
    assert refusal(server.http.post(f"/_api/pads/{new_pad()}", content=body)) == (422, "bad_message")


def test_a_pad_keeps_its_game(server):
    pad = new_pad()
    deliver(server, pad, edit())
    assert refusal(deliver(server, pad, edit(), game="parade")) == (409, "pad_other_game")


def test_what_an_edit_saw_is_handed_on(server):
    pad, first = new_pad(), edit()
    sent = [first, edit(saw=[]), edit(saw=[first["id"]])]
    assert deliver(server, pad, *sent).json()["edits"] == sent


def test_an_ended_pad_is_removed_and_no_phone_brings_it_back(start_server, database):
    server, pad, first = start_server(database), new_pad(), edit()
    cursor = deliver(server, pad, first).json()["cursor"]
    for _ in range(2):
        assert server.http.delete(f"/_api/pads/{pad}").status_code == 204
    for answer in follow(server, pad), follow(server, pad, cursor), deliver(server, pad, first):
        assert refusal(answer) == (410, "pad_not_found")
    engine = connect(read_url(database))
    with engine.connect() as connection:
        assert connection.execute(sa.select(edits).where(edits.c.pad_id == pad)).all() == []
    engine.dispose()
