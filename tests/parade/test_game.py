import random

import pytest

from hanpan import DEALER
from hanpan.parade import PARADE, Card, Keep, Play, cards, score
from hanpan.parade.rules.position import position

HANDS = ["b0 k1 k2 k3 k4", "p10 p9 p8 p7 p6", "y10 y9 y8 y7 y6"]
FIVE_COLOURS = ["k9 p1 y1 r1 g1", "", ""]


def play(table, *names):
    for name in names:
        table.apply(table.waiting[0], Play(Card(name)))
    return table


@pytest.mark.parametrize("players", range(2, 7))
def test_the_deal_is_five_each_and_six_in_line_with_a_random_first_player(players):
    firsts = set()
    for seed in range(40):
        table = PARADE.start(players)
        table.apply(DEALER, PARADE.dealer_move(table, random.Random(seed)))
        view = table.view(0)
        assert (view.counts, len(view.line), view.pile) == ((5,) * players, 6, 60 - 5 * players)
        firsts.update(table.waiting)
    assert firsts == set(range(players))


def test_a_turn_takes_closes_the_line_and_draws():
    view = play(position(["g3 k1", "p1"], "b5 g0 g7 r3 b7 r1 g4", pile="y9 y8"), "g3").view(0)
    assert (view.line, view.collections[0]) == (cards("b5 b7 r1 g4 g3"), cards("r3 g0 g7"))
    assert (view.hand, view.waiting) == (cards("k1 y9"), (1,))


def test_a_sixth_colour_ends_its_turn_with_a_draw_and_gives_everybody_one_more():
    table = play(position(HANDS, "b5 r9", collections=FIVE_COLOURS), "b0")
    assert (table.view(0).counts, table.view(0).last_turns) == ((5, 5, 5), 3)
    assert play(table, "p10", "y10").waiting == (0,)
    assert (play(table, "k4").phase, table.view(0).counts) == ("keep", (4, 4, 4))


def test_drawing_the_last_card_does_the_same():
    table = play(position(HANDS, "r9", pile="g5"), "k4")
    assert (table.view(0).log[-1].cause, table.view(0).counts) == ("pile_empty", (5, 5, 5))
    assert play(table, "p10", "y10", "g5").phase == "keep"


def test_a_sixth_colour_in_the_last_round_changes_nothing():
    table = play(position(HANDS, "b5 r9", collections=FIVE_COLOURS, last_turns=2), "b0")
    assert play(table, "p10").phase == "keep"


def test_the_very_last_turn_takes_its_cards_before_anybody_keeps():
    view = play(position(HANDS, "b5 r9", last_turns=1), "b0").view(1)
    assert (view.phase, view.collections[0]) == ("keep", ("b5",))


def test_kept_cards_are_secret_until_all_have_chosen_and_join_the_collections():
    table = position(["k1 k2 k3 k4", "p1 p2 p3 p4"], "b5 r9", last_turns=0)
    assert table.check(0, Keep(cards("k1"))).code == "keep_two"
    assert table.check(0, Play(Card("k1"))).code == "keep_now"
    table.apply(1, Keep(cards("p3 p4")))
    assert table.check(1, Keep(cards("p1 p2"))).code == "already_kept"
    assert "p3" not in repr(table.view(0))
    table.apply(0, Keep(cards("k1 k2")))
    assert (table.view(0).collections, table.view(0).line) == ((("k1", "k2"), ("p3", "p4")), ("b5", "r9"))
    assert (table.points, table.winners) == ([(2, 2)], (0, 1))


def test_the_lead_of_two_is_an_option():
    collections = [cards("r9 r8"), cards("r1 b3")]
    assert (score(collections).totals, score(collections, two_player_lead=False).totals) == ((17, 4), (2, 2))


def test_the_preview_says_what_is_safe_what_leaves_and_why_and_warns_of_a_sixth_colour():
    table = position(["b2 k8", "p5"], "b7 y2 g9 r9 r8", collections=FIVE_COLOURS[:2])
    harmless, taking = PARADE.choices(table, 0).plays
    assert (harmless.safe, harmless.taken, harmless.sixth_colour) == (5, (), False)
    assert [(leaver.card, leaver.why) for leaver in taking.taken] == [("b7", "colour"), ("y2", "value")]
    assert (taking.safe, taking.sixth_colour) == (2, True)
