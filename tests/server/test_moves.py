"""Moves over the wire: stale, resent, refused and racing."""

from hanpan.tichu import CallTichu, Exchange, Pass
from tests.support.tichu import play


def test_a_play_and_its_wish_arrive_as_one(server, seated):
    a, b, _, _ = seated(server)
    assert a.move(play("mahjong", wish=6)) is None
    frame = b.until(lambda frame: frame["view"]["trick"])
    assert (frame["view"]["wish"], frame["choices"]["why_no_pass"]["code"]) == (6, "wish_unmet")


def test_a_card_of_another_seat_is_refused_and_changes_nothing(server, seated):
    a, b, _, _ = seated(server)
    before = a.sync(), b.sync()
    assert a.move(play("Ab")) == "not_in_hand"
    assert b.move(play("Ab")) == "not_your_turn"
    assert a.move({"do": "collect"}) == "dealer_only"
    assert (a.sync(), b.sync()) == before
    assert a.move(play("5r")) is None


def test_a_seat_that_cannot_beat_the_top_is_not_skipped(server, seated):
    a, b, _, _ = seated(server)
    a.move(play("Kr Kg"))
    assert b.sync()["choices"]["plays"] == []
    assert a.sync()["table"]["waiting"] == [1]


def test_a_pass_sent_before_an_unseen_bomb_is_refused_with_a_fresh_view(server, seated):
    a, b, c, d = seated(server)
    a.move(play("5r"))
    b.move(Pass())
    seen = c.sync()["seq"]
    d.move(play("7r 7g 7b 7s"))
    a.move(Pass())
    b.move(Pass())
    c.sync()
    frames = len(c.received)
    assert c.move(Pass(), seen=seen) == "stale_move"
    assert len(c.received) == frames + 2
    assert [player.sync()["table"]["waiting"] for player in (a, b, c, d)] == [[2]] * 4


def test_a_bomb_is_not_stale_within_its_trick_but_is_after_it(server, seated):
    a, b, c, d = seated(server)
    a.move(play("5r"))
    old = d.sync()["seq"]
    for player in (b, c, d):
        player.move(Pass())
    a.until(lambda frame: frame["table"]["waiting"] == [0])
    a.move(play("9r"))
    assert d.move(play("7r 7g 7b 7s"), seen=old) == "stale_move"
    seen = d.sync()["seq"]
    b.move(play("Ab"))
    assert d.move(play("7r 7g 7b 7s"), seen=seen) is None


def test_others_reconnecting_calling_and_exchanging_do_not_make_a_move_stale(server, seated):
    a, b, c, d = seated(server, moves=5)
    frame = b.sync()
    d.close()
    d = server.join(d.table, d.token)
    assert c.move(CallTichu()) is None
    for player in (a, c, d):
        assert player.move(Exchange(player.frame["view"]["hand"][:3])) is None
    assert b.move(Exchange(frame["view"]["hand"][:3]), seen=frame["seq"]) is None


def test_a_move_from_the_future_is_refused(server, seated):
    a, *_ = seated(server)
    assert a.move(play("5r"), seen=10**30) == "stale_move"


def test_a_resent_move_applies_once_also_on_a_new_socket(server, seated):
    a, b, _, _ = seated(server)
    seen = a.sync()["seq"]
    again = server.join(a.table, a.token)
    for socket in (a, a, again):
        assert socket.move(play("5r"), key="once", seen=seen) is None
    assert b.sync()["seq"] == seen + 1
    assert b.move(Pass(), key="once") is None
    assert b.frame["seq"] == seen + 2


def test_reconnecting_gives_the_view_of_live_play(server, seated):
    a, b, _, _ = seated(server)
    a.move(play("mahjong", wish=6))
    assert server.join(b.table, b.token).frame == b.sync() | {"events": []}


def test_a_preview_names_the_cards_and_says_why_not(server, seated):
    a, b, _, _ = seated(server)
    a.move(play("9r"))
    b.send(type="preview", id=7, cards=["6b"])
    answer = b.next("previewed")
    assert (answer["id"], answer["preview"]["combination"]["rank"]) == (7, 6)
    assert answer["preview"]["refusal"]["code"] == "too_low"
