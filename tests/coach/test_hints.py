"""What a hint compares its move with, what it says, and that the review agrees with it."""

import re
from random import Random

import pytest

from hanpan import DEALER, Move, Record, load_records, parade
from hanpan.coach.advice import hint
from hanpan.coach.findings import reason
from hanpan.coach.review import review_round
from hanpan.coach.rounds import played_round
from hanpan.coach.verdict import judge
from hanpan.core.fields import Fields
from hanpan.core.words import LANGS, word_files
from hanpan.games import GAMES
from hanpan.parade.rules.position import position as parade_position
from hanpan.tichu import PHOENIX, TICHU, CallGrand, NoGrand, Pass, Play, by_rank, readings
from hanpan.tichu.coach import other_reasons, play_reasons
from hanpan.tichu.coach.answers import shut_out
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.actions import Collect, read_action
from tests.support.coach import endgame, hurry, played_on
from tests.support.play import random_moves
from tests.support.tichu import deal, opened, play, run

COACH = GAMES["tichu"].coach()


def hint_at(state, coach=COACH):
    return hint(coach, state.view(0), state.legal(0))


def reasons(state, better, worse):
    moves = (play(move) if isinstance(move, str) else move for move in (better, worse))
    return COACH.adviser(state.view(0), state.legal(0)).reasons_over(*moves)


def option(shown):
    return None if shown.action["do"] == "wait" else read_action(Fields(shown.action))


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_set_beside_another_move_and_the_plan_is_the_rest_of_the_hand(game, monkeypatch):
    hurry(monkeypatch)
    spec, coach = GAMES[game], GAMES[game].coach()
    state = spec.game.start()
    for seat, action in random_moves(spec.game, state, Random(4)):
        if state.points:
            break
        if seat == 0 and coach.is_a_choice(state.view(0), state.legal(0), action):
            advice, hand = hint_at(state, coach), state.view(0).hand
            assert advice.instead_of.action != advice.move.action
            assert all(why.spoken(lang, "ABCDEF") for why in advice.why for lang in LANGS)
            if advice.plan:
                assert by_rank(card for cards in (*advice.plan, advice.move.cards) for card in cards) == hand
                assert all(map(readings, advice.plan))


def test_a_straight_that_a_wish_forces_is_explained_by_the_wish():
    hands = ["4r 5g 6b 7s 8r phoenix Kr", "Ar Ag", "Qr Qg", "2r 3g 4b 5s 6r Jr"]
    advice = hint_at(run(endgame(hands, leader=3, wish=8), (3, "2r 3g 4b 5s 6r")))
    assert advice.why[0] in (reason("wish-forces", rank=8), reason("meets-wish", rank=8))
    forced = hint_at(run(endgame(["8r 9g", "Ar Ag", "Qr Qg", "5s Jr"], leader=3, wish=8), (3, "5s")))
    assert (forced.instead_of.action, forced.why) == ({"do": "pass"}, (reason("wish-forces", rank=8),))


def test_of_two_plays_that_meet_a_wish_the_wish_is_named_and_then_the_difference():
    table = endgame(["8r 8g 2r 4r", "Ar Ag", "Qr Qg", "5s Jr"], wish=8)
    assert [why.id for why in reasons(table, "8r 8g", "8r")] == ["why-meets-wish", "why-breaks-up"]


def test_a_seven_on_a_five_is_compared_with_a_natural_move_and_not_with_the_ace():
    table = run(endgame(["7r 9g 9b Ar 2r", "Kr 3g", "Qr Qg", "5s Jr 4r 6r 8r"], leader=3), (3, "5s"))
    adviser = COACH.adviser(table.view(0), table.legal(0))
    [why] = adviser.reasons_over(play("7r"), Pass())
    assert Pass() in adviser.alternatives(play("7r"))
    assert why == reason("lone-card", rank=7)
    assert adviser.alternatives(play("Ar")) == [play("7r")]


def test_a_three_is_not_said_to_press_harder_than_a_two():
    table = run(endgame(["2r 3r 9r", "3g 4g 8g Ag", "Qr Qg", "mahjong Ab As"], leader=3), (3, "mahjong"))
    assert reasons(table, "3r", "2r") == ()
    [why] = reasons(table, "9r", "2r")
    assert "cards from 3 to 8" in why.spoken("en", "ABCD")


@pytest.mark.parametrize(
    ("low", "high", "theirs", "ranks"),
    [
        ("5r", "Ar", "phoenix 7g Kg", {7, 13}),
        ("Ar", "dragon", "phoenix 7g Kg", {PHOENIX.rank}),
        ("5r 5g", "9r 9g", "phoenix 7g Kg", {7}),
        ("5r 5g", "9r 9g", "3b 7g Kg", set()),
    ],
)
def test_the_phoenix_follows_as_what_it_stands_for_and_alone_only_the_dragon_shuts_it_out(
    low, high, theirs, ranks
):
    at = Position(endgame([f"{low} {high}", theirs, "2g", "2b"]).view(0))
    assert shut_out(at, at.reading(play(high)), at.reading(play(low)), at.opponents) == ranks


def test_the_order_of_plays_is_not_praised_when_the_hand_goes_out_either_way():
    table = endgame(["Jg Jb Js As 5r", "2g 2s 3g 4g 6g 7r Kg Ks", "", ""])
    assert reasons(table, "Jg Jb Js", "As") == ()
    assert reasons(table, "Jg Jb Js", "5r") == (reason("runs-out", count=2),)
    adviser = COACH.adviser(table.view(0), table.legal(0))
    assert adviser.alternatives(play("Jg Jb Js"))[0] == play("5r")


def test_a_pass_is_not_said_to_save_a_jack_from_a_hand_with_better_cards():
    hands = ["Jr Kr Kg Ar 3r", "Qg Ag 2g", "2b 3b", "7s Qs As"]
    assert reasons(run(endgame(hands, leader=3), (3, "7s")), Pass(), "Jr") == ()


def test_a_last_card_is_explained_by_what_forces_it():
    assert hint_at(endgame(["dog", "5r 6r", "7r", "9r"])).why == (reason("last-card"),)


def test_a_pass_that_keeps_a_pair_of_kings_whole_says_so():
    table = run(endgame(["3r 3s 4g 4b 4s Kg Kb", "Ar Ag", "2r 2g", "Qg Ab"], leader=3), (3, "Qg"))
    [why] = reasons(table, Pass(), "Kg")
    assert "would break up the pair of Kings" in why.spoken("en", "ABCD")


def test_a_play_over_the_partner_is_not_praised_for_winning_the_lead():
    table = run(endgame(["9r 9g 2r 4r", "3g 5g", "6r 6g Qr", "5s Jr"], leader=2), (2, "6r 6g"), (3, Pass()))
    assert reasons(table, "9r 9g", Pass()) == (reason("fits", count=2, instead=3),)


def test_a_straight_through_a_bomb_does_not_fit_the_plan():
    hands = ["5r 6g 7r 7g 7b 7s 8r 9g", "Tr Jg Qb Ks Ar", "2r 2g", "2b 3g 4b 5s 6r Jr"]
    table = run(endgame(hands, leader=3), (3, "2b 3g 4b 5s 6r"))
    found = play_reasons.contrasts(Position(table.view(0)), play("5r 6g 7r 8r 9g"), Pass())
    assert "why-fits" not in [why.id for why in found]


@pytest.mark.parametrize(
    ("hand", "calls", "said"),
    [
        ("2r 3g 4b 6s 7r 9g Jb Ar", False, "only one Ace"),
        ("Ar Ag Ab phoenix dragon Kr Kg Qb", True, "hold 5 of the Aces"),
    ],
)
def test_a_grand_tichu_is_explained_by_the_top_cards(hand, calls, said):
    moves = (CallGrand(), NoGrand()) if calls else (NoGrand(), CallGrand())
    _, why = reasons(opened(hand, moves=1), *moves)
    assert said in why.spoken("en", "ABCD")
    assert why.spoken("ko", "ABCD").endswith("요.")


def test_a_parade_seat_is_not_told_to_guard_a_majority_that_it_does_not_have():
    table = parade_position(
        ["k5 p8 y2 r6 g7", "b1 b2 b3 b4 b5", "p1 p2 p3 p4 p5"], "y7 g5 r7 p7 b9 k9 r9 y10 k4"
    )
    adviser = GAMES["parade"].coach().adviser(table.view(0), table.legal(0))
    moves = (parade.Play(parade.Card(card)) for card in ("k5", "y2"))
    assert adviser.reasons_over(*moves) == (reason("less-at-risk", points=5, instead=7),)


def test_a_certain_majority_is_neither_made_safer_nor_a_risk():
    hands, collections = ["b2 b6 b10 r3", "k1 k2 k3 k4", "p1 p2 p3 p4"], ["b0 b1 b3 b8", "r1 r2", "b4"]
    table = parade_position(hands, "g1 g2", collections=collections, last_turns=0)
    adviser = GAMES["parade"].coach().adviser(table.view(0), table.legal(0))
    keep = {" ".join(sorted(move.cards)): move for move in table.legal(0)}
    assert adviser.reasons_over(keep["b2 b6"], keep["b10 b6"]) == ()
    assert [why.id for why in adviser.reasons_over(keep["b10 b6"], keep["b6 r3"])] == ["why-cheaper-pair"]
    assert all("r3" in move.cards for move in adviser.alternatives(keep["b2 b6"]))


def test_no_wish_is_said_to_spare_a_partner_who_is_out():
    for partner, said in (("7r", ["why-wish-spares-partner"]), ("", [])):
        at = Position(endgame(["mahjong 2r", "5r 6r", partner, "9r Tr"]).view(0))
        assert [why.id for why in other_reasons.wish_over(at, play("mahjong"), 9)] == said


def test_a_long_straight_is_not_praised_for_shedding_the_mah_jong():
    straight = "mahjong 2r 3g 4b 5s 6r 7g 8b 9s Tr Jg Qb Ks"
    table = endgame([f"{straight} 2g", "5r 6g", "7r 8r", "9r Tg"])
    assert [why.id for why in reasons(table, straight, "2g")] in (["why-way-out"], ["why-breaks-up"])


def test_a_hint_goes_out_at_once_when_a_longer_way_gains_nothing():
    advice = hint_at(endgame(["2g 2b 2s 4g 4b", "9r", "", ""]))
    assert (len(advice.move.cards), advice.why) == (5, (reason("goes-out"),))


def test_moves_that_nothing_separates_are_called_close():
    hands = ["k7 p7 y7 r7 g7", "b1 b2 b3 b4 b5"]
    advice = hint_at(parade_position(hands, "b6 b8"), GAMES["parade"].coach())
    assert (advice.why, advice.close) == ((reason("close"),), True)
    assert parade.Card(advice.instead_of.cards[0]).value == 7


def test_a_scene_says_what_the_others_hold():
    notes = COACH.scene(endgame(["2r", "5r 6r", "", "9r"]).view(0)).notes
    assert [note.spoken("en", "ABCD") for note in notes] == ["B: 2 cards", "C: out", "D: 1 card"]


def test_the_review_of_a_real_round_and_a_hint_have_one_opinion_and_one_figure(shared, monkeypatch):
    hurry(monkeypatch, batches=(96,))
    record = load_records(shared / "games" / "bsw-07.tch")[0]
    turns = {turn.seq: turn for turn in played_round(record, 4, 1, COACH).turns}
    for point in review_round(COACH, record, 4, 1).turning_points:
        turn, verdict = turns[point.decision.seq], point.verdict
        adviser = COACH.adviser(turn.view, turn.legal)
        best = option(verdict.other) if verdict.kind == "mistake" else turn.played
        assert not adviser.different_from(best, [option(hint(COACH, turn.view, turn.legal).move)])
        assert verdict.why
        assert "why-more-points" not in [why.id for why in verdict.why]
    [mah_jong] = [turn for turn in turns.values() if "mahjong" in getattr(turn.played, "cards", ())][-1:]
    verdict = judge(COACH, mah_jong.view, mah_jong.legal, mah_jong.played)
    advice = hint(COACH, mah_jong.view, mah_jong.legal)
    assert not verdict or verdict.kind == "mistake" or advice.move.cards != ("dog",)


def test_the_review_names_the_hint_as_the_better_move_and_never_faults_it():
    table = endgame(["2r Ar", "Kr", "3r 4r 6r", "Kg"], calls=(0, 100, 0, 0))
    advice, view, legal = hint_at(table), table.view(0), table.legal(0)
    verdict = judge(COACH, view, legal, play("2r"))
    assert (verdict.kind, verdict.other, verdict.why[0]) == ("mistake", advice.move, advice.why[0])
    assert getattr(judge(COACH, view, legal, play("Ar")), "kind", None) != "mistake"


def test_a_bomb_that_was_held_back_is_judged():
    table = endgame(["3r 3g 3b 3s 2r", "Ar Kr", "4r 6r 8r", "5g 7g 9g"], leader=1, calls=(0, 200, 0, 0))
    run(table, (1, "Ar"), (2, Pass()), (3, Pass()), (0, Pass()))
    assert COACH.held_back(table, 0, Move(DEALER, Collect()))
    assert not COACH.held_back(table, 2, Move(DEALER, Collect()))
    verdict = judge(COACH, table.view(0), table.legal(0), None)
    assert (verdict.mistake_kind, option(verdict.other)) == ("bomb-held", Play.of("3r 3g 3b 3s"))
    assert verdict.why[0] == reason("way-out", chance=0, own_kind="single", own_rank=2, own_size=1)


def test_a_round_has_a_turn_for_each_opponents_trick_that_a_bomb_could_have_taken():
    records = [played_on(Record(TICHU, 4, moves=[Move(DEALER, deal(f"{r}r {r}g {r}b {r}s"))])) for r in "8TQ"]
    turns = [(each, turn) for each in records for turn in played_round(each, 1, 0, COACH).turns]
    held = [(record, turn) for record, turn in turns if turn.played is None]
    assert held
    for record, turn in held:
        assert (record.moves[turn.seq].action, turn.view.trick[-1].seat % 2) == (Collect(), 1)
        assert turn.shown(COACH).played.name.spoken("en", []) == "Hold the bomb back"


def test_every_reason_about_a_partner_can_be_said_to_that_partner():
    text = "".join(path.read_text("utf-8").partition("## Only in")[0] for path in word_files("en", "reasons"))
    about_a_partner = re.findall(r"^(why-[\w-]+) =(?:.|\n )*?[Pp]artner { \$name }", text, re.MULTILINE)
    assert len(about_a_partner) > 10
    assert [id for id in about_a_partner if f"\n{id}-you =" not in text] == []
