"""What a page is told, and when a move is stale."""

from hanpan.tichu import TICHU, CallTichu, Pass
from hanpan.tichu.rules.position import position
from tests.support.tichu import A, B, C, D, passes, run


def test_both_full_houses_are_offered_to_a_leader():
    table = position(["Jr Jg Ar Ag phoenix", "3r", "3g", "3b"])
    preview = TICHU.preview(table, A, ["Jr", "Jg", "Ar", "Ag", "phoenix"])
    assert [reading.rank for reading in preview.readings] == [14, 11]


def test_only_the_reading_that_wins_is_offered_to_a_follower():
    table = run(position(["Qr Qg Qb 2r 2g 4s", "Jr Jg Ar Ag phoenix", "3g", "3b"]), (A, "Qr Qg Qb 2r 2g"))
    assert [
        reading.rank for reading in TICHU.preview(table, B, ["Jr", "Jg", "Ar", "Ag", "phoenix"]).readings
    ] == [14]


def test_a_seat_that_cannot_beat_the_top_still_gets_its_turn():
    table = run(position(["Kr Kg 2s", "3r 4r 5g", "3g", "3b"]), (A, "Kr Kg"))
    assert (table.waiting, list(table.legal(B))) == ((B,), [Pass()])
    assert TICHU.choices(table, B).why_no_bomb.code == "no_bomb"


def test_the_bomb_window_depends_on_card_counts_and_not_on_bombs():
    def pause(hand):
        return TICHU.pause(run(position(["Kr 2s", hand, "3g", "3b"]), (A, "Kr"), *passes(B, C, D))).name

    assert pause("7r 7g 7b 7s") == pause("4r 7g 9b Js") == "WINDOW"
    assert pause("4r 7g 9b") == "GLANCE"


def test_passes_and_calls_do_not_change_what_a_seat_is_asked():
    table = run(position(["5r 2s", "3r", "3g", "3b"]), (A, "5r"), *passes(B))
    assert (table.asked_at(Pass()), table.asked_at(CallTichu()), table.asked_at(None)) == (1, 0, 2)
