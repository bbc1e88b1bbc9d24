from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from hanpan.server.logs.edits import EDITS_A_REQUEST, VALUE_BYTES
from hanpan.server.logs.storage import KEPT_DAYS, edits, hashed, logs
from hanpan.server.storage.database import connect, read_url
from tests.support.logs import edit, exchange, new_key, refusal


def deliver(server, pad, *sent, **changed):
    return exchange(server, "pad", pad, **{"game": "tichu", "edits": sent} | changed)


def follow(server, pad, cursor=""):
    return exchange(server, "pad", pad, cursor=cursor)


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
    pad, first, second = new_key(), edit({"players": ["민수\0", "'; --", 10**30]}), edit()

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

    raced, racing = new_key(), [edit(number) for number in range(24)]
    with ThreadPoolExecutor(8) as phones:
        answers = phones.map(lambda one: deliver((server, other)[one["value"] % 2], raced, one), racing)
        assert {answer.status_code for answer in answers} == {200}
    assert sorted(follow(server, raced).json()["edits"], key=lambda one: one["value"]) == racing

    large = [edit("x" * 2000) for _ in range(5)]
    assert deliver(server, pad, *large, edit()).json()["refused"] == {large[4]["id"]: "pad_full"}
    assert len(follow(server, pad).json()["edits"]) == 7

    deliver(server, new_key(), edit()).raise_for_status()
    assert refusal(deliver(server, new_key(), edit())) == (507, "pad_server_full")
    aged = logs.c.updated - (KEPT_DAYS + 1) * 86_400
    change(database, sa.update(logs).where(logs.c.id == hashed(pad)).values(updated=aged))
    deliver(server, new_key(), edit()).raise_for_status()
    assert refusal(follow(server, pad)) == (404, "pad_not_found")

    codes = [refusal(deliver(server, new_key(), edit()))[1] for _ in range(30)]
    assert "pad_too_many" in codes
    assert len(deliver(server, raced, edit()).json()["edits"]) == len(racing) + 1


@pytest.mark.parametrize(
    ("changed", "field"),
    [
        ({"edits": [edit()] * (EDITS_A_REQUEST + 1)}, "edits"),
        ({"game": "club"}, "game"),
    ],
)
def test_a_bad_request_names_its_field_and_stores_nothing(server, changed, field):
    pad = new_key()
    assert deliver(server, pad, edit(), **changed).json() == {
        "code": "bad_message",
        "params": {"name": field},
    }
    assert refusal(follow(server, pad)) == (404, "pad_not_found")


def test_a_bad_edit_is_refused_alone(server):
    deep = []
    for _ in range(300):
        deep = [deep]
    unreadable = [
        edit(id="1"),
        edit(key="<b>"),
        edit(at=1e300),
        edit(float("nan")),
        edit(deep),
        edit(replaces=7),
    ]
    large, good = edit("x" * VALUE_BYTES), [edit("\ud800"), edit()]
    news = deliver(server, new_key(), good[0], *unreadable, large, good[1]).json()
    assert news["edits"] == good
    assert news["refused"] == {it["id"]: "edit_unreadable" for it in unreadable} | {
        large["id"]: "edit_too_large"
    }


def test_a_pad_keeps_its_game(server):
    pad = new_key()
    deliver(server, pad, edit())
    assert refusal(deliver(server, pad, edit(), game="parade")) == (409, "pad_other_game")


def test_what_an_edit_saw_is_handed_on(server):
    pad, first = new_key(), edit()
    sent = [first, edit(saw=[]), edit(saw=[first["id"]])]
    assert deliver(server, pad, *sent).json()["edits"] == sent


def test_an_ended_pad_is_removed_and_no_phone_brings_it_back(start_server, database):
    server, pad, first = start_server(database), new_key(), edit()
    cursor = deliver(server, pad, first).json()["cursor"]
    for _ in range(2):
        assert server.http.delete("/_api/pad", headers={"Hanpan-Keys": pad}).status_code == 204
    for answer in follow(server, pad), follow(server, pad, cursor), deliver(server, pad, first):
        assert refusal(answer) == (410, "pad_ended")
    engine = connect(read_url(database))
    with engine.connect() as connection:
        assert connection.execute(sa.select(edits).where(edits.c.log_id == hashed(pad))).all() == []
    engine.dispose()
