"""What a hint compares its move with, and what it says. None of it depends on which weights are shipped."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest

from hanpan import DEALER, Move, Record, load_records, parade
from hanpan.coach.adviser import Change
from hanpan.coach.board import board, compare
from hanpan.coach.findings import reason
from hanpan.coach.review import judge
from hanpan.coach.rounds import Turn, played_round
from hanpan.core.fields import Fields
from hanpan.core.words import LANGS
from hanpan.games import GAMES
from hanpan.parade.rules.cards import COLOURS
from hanpan.parade.rules.position import position as parade_position
from hanpan.tichu import (
    PHOENIX,
    TICHU,
    CallGrand,
    CallTichu,
    Exchange,
    NoGrand,
    Pass,
    by_rank,
    cards,
    readings,
)
from hanpan.tichu.coach.answers import can_run_out, shut_out
from hanpan.tichu.coach.endings import greatest_change
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.actions import Collect
from tests.support.coach import JUNK, endgame, hurry, played_on, reason_kinds
from tests.support.tichu import deal, opened, passes, play, run

COACH = GAMES["tichu"].coach()
CASES = Path(__file__).with_name("cases")


def hint_at(state, *moves, coach=COACH):
    return compare(coach, state.view(0), state.legal(0), moves[:1], moves[1:])


def said(comparison):
    return [phrase.id.removeprefix("why-") for phrase in comparison.reason.in_full]


def verdict_on(state, move, coach=COACH):
    point = judge(coach, Turn(0, state.view(0), state.legal(0), move)).point
    return point and point.verdict


def before_line(name, line):
    [record] = load_records(CASES / f"{name}.jsonl")
    return replace(record, moves=record.moves[: line - 2]).replay()


@pytest.mark.parametrize(
    "state",
    [
        lambda: before_line("dragon-goes-out", 41),
        lambda: run(
            endgame(["Ar", "2r 3r 4g", "5r 6r", "9r Tg Jg"], leader=3, calls=(200, 0, 0, 0)), (3, "9r")
        ),
    ],
)
def test_a_way_out_is_named_whether_it_is_advised_or_not(state):
    table = state()
    waiting = hint_at(table, Pass(), play(table.view(0).hand[-1]))
    hint = hint_at(table)
    if "admits-stake" in said(hint):
        assert hint.lead > 0
        assert said(hint)[-2] in ("admits-goes-out", "admits-runs-out")
        assert said(hint)[-1] == "admits-stake"
    else:
        assert said(hint)[-1] in ("goes-out", "runs-out")
    assert {"goes-out", "runs-out", "admits-stake"} & set(said(waiting))


def test_the_phoenix_is_not_said_to_be_needed_for_a_straight_that_the_hand_holds_without_it():
    table = before_line("phoenix-not-needed", 17)
    found = board(COACH, table.view(0), table.legal(0), steps=0)
    for rated in found.moves:
        if PHOENIX in rated.move.cards:
            move = TICHU.read_action(Fields(rated.move.action))
            assert "straight" not in hint_at(table, Pass(), move).reason.in_full[-1].params.values()


def test_what_the_review_calls_a_mistake_is_never_close(monkeypatch):
    hurry(monkeypatch)
    [record] = load_records(CASES / "close-or-mistake.jsonl")
    turns = [turn for turn in played_round(record, 1, 0, COACH).turns if turn.had_a_choice(COACH)]
    marks = {turn.seq: judge(COACH, turn).move for turn in turns}
    assert len({move.mark for move in marks.values()}) > 1
    for turn in turns:
        hint = compare(COACH, turn.view, turn.legal, others=[turn.played])
        if marks[turn.seq].mark != "best":
            assert hint.lead == (marks[turn.seq].cost or None)


@pytest.mark.parametrize(("leader", "lead"), [(2, "6r"), (3, "2g 2b")])
def test_nobody_is_thought_to_bomb_their_partner_or_to_break_their_bomb(leader, lead):
    table = endgame(["3r 3g 3b 3s 2r", "Ar Kr", "4r 6r", "2g 2b 7g"], leader=leader)
    run(table, (leader, lead), *[(3, Pass())] * (leader == 2))
    adviser = COACH.adviser(table.view(0), table.legal(0))
    assert [len(move.cards) for move in adviser.natural(Pass())] == [4] * (leader == 3)
    assert leader == 3 or adviser.why_alone(Pass()) == reason("partner-is-winning")


def test_an_exchange_that_breaks_a_straight_says_so(monkeypatch):
    hurry(monkeypatch)
    table = opened("2r 3g 4b 5s 6r 8r 8g Tb Ts Qr Qg Kb Ks dragon", moves=5)
    hint = hint_at(table, Exchange(cards("2r Kb 3g")), Exchange(cards("dragon 8r Kb")))
    assert hint.reason.admissions == (reason("admits-broken", kind="straight", rank=6, size=5),)


def test_a_hint_is_compared_with_the_selected_cards_in_any_suit_if_they_make_a_move(monkeypatch):
    hurry(monkeypatch)
    table = run(endgame(["7r 9g 9b Ar 2r", "Kr 3g", "Qr Qg", "5s Jr 4r 6r 8r"], leader=3), (3, "5s"))

    def other(*selected):
        found = board(COACH, table.view(0), table.legal(0), cards=selected, whole=False).comparison
        return {each.move.cards for each in (found.move, found.other)}

    assert ("9g",) in other("9b")
    assert ("Ar",) in other("Ar")
    assert other("2r") == other("7r", "Ar") == other("nonsense") == other()


def test_every_legal_move_is_listed_once_whatever_its_suits_and_the_groups_are_the_hand(monkeypatch):
    hurry(monkeypatch)
    table = endgame(["mahjong 5r 5g 9b", "Kr 3g", "Qr Qg", "5s Jr"])
    found = board(COACH, table.view(0), table.legal(0))
    assert len(found.moves) == 14 + 3
    assert by_rank(card for group in found.groups for card in group) == table.view(0).hand
    assert all(map(readings, found.groups))


def test_two_seats_left_are_solved_exactly():
    table = endgame(["5r 9g Kb", "Tr Ag", "", ""])
    found = board(COACH, table.view(0), table.legal(0))
    assert {each.figures.noise for each in found.moves} == {0}
    assert all(each.figures.value % 5 == 0 for each in found.moves)
    assert [(row.cards, row.chances) for row in found.unseen.rows] == [(("Ag",), (1,)), (("Tr",), (1,))]


def test_a_hint_goes_out_at_once_when_a_longer_way_gains_nothing():
    hint = hint_at(endgame(["2g 2b 2s 4g 4b", "9r", "", ""]))
    assert (len(hint.move.move.cards), said(hint)[-1]) == (5, "goes-out")


def test_a_forced_move_says_what_forces_it():
    wished = run(endgame(["8r 9g", "Ar Ag", "Qr Qg", "5s Jr"], leader=3, wish=8), (3, "5s"))
    assert hint_at(wished).reason.in_full == (reason("meets-wish", rank=8),)
    beaten = run(endgame(["2r 3r", "5r 6r", "7r 8r", "Ar Tr"], leader=3), (3, "Ar"))
    assert hint_at(beaten).reason.in_full == (reason("cannot-beat", kind="single", rank=14, size=1),)


def test_a_rash_call_is_a_mistake_at_any_time_and_restraint_is_not(monkeypatch):
    hurry(monkeypatch)
    table = opened(JUNK, moves=1)
    assert (verdict_on(table, CallGrand()).other.action, verdict_on(table, NoGrand())) == (
        {"do": "no_grand"},
        None,
    )
    assert said(hint_at(table)) == ["call-loses", "top-cards"]
    for moves in (5, 6, 9):  # before giving, after giving, and on somebody else's lead
        table = opened(f"{JUNK} 3b 6r 9s Jr Jg Kb", "mahjong", moves=moves)
        assert verdict_on(table, CallTichu()).mistake_kind == "rash-call"
    assert hint_at(table).move.move.name.id == "move-no-call"


def test_the_numbers_come_first_and_then_a_fact_that_bears_on_them():
    # Seat 1 goes out on any lower single, and the Ace first gets seat 0 out.
    table = endgame(["2r Ar", "Kr", "3r 4r 6r", "Kg"], calls=(0, 100, 0, 0))
    hint = hint_at(table)
    ending, fact = hint.reason.in_full
    assert (ending.id, ending.params["chance"], fact.id) == ("why-their-call", 0, "why-runs-out")
    assert verdict_on(table, play("2r")).why == hint.reason.in_full


ENDINGS = [
    ("first-0", (0, 0, 0, 0), 1, "first"),
    ("first-0", (100, 0, 0, 0), 1, "own-call"),
    ("first-2", (0, 0, 0, 0), 1, "partner-first"),
    ("first-2", (0, 0, 200, 0), 1, "partners-call"),
    ("first-3", (0, 0, 0, 100), -1, "their-call"),
    ("our-double", (0, 0, 0, 0), 1, "our-double"),
    ("their-double", (0, 0, 0, 0), -1, "their-double"),
    ("last-0", (0, 0, 0, 0), -1, "last"),
    ("last-2", (0, 0, 0, 0), -1, "partner-last"),
    ("cards", (0, 0, 0, 0), 40, "card-points"),
]


def ending(calls, noise=0.01, **gains):
    table = endgame(["2r", "3r", "4r", "5r"], calls=calls)
    adviser = COACH.adviser(table.view(0), table.legal(0))
    changes = {
        name: Change(0.5 + 0.2 * gains.get(name, 0), 0.5, noise) for name in adviser.play_out(play("2r"), 0)
    }
    return greatest_change(Position(table.view(0)), changes)


@pytest.mark.parametrize(("measure", "calls", "sign", "kind"), ENDINGS)
def test_an_ending_is_cited_only_if_the_move_clearly_improves_it(measure, calls, sign, kind):
    found = ending(calls, **{measure: sign})
    assert found.numbers.id == f"why-{kind}"
    assert all(phrase.spoken(lang, "ABCD") for phrase in found[1:] for lang in LANGS)
    assert ending(calls, **{measure: -sign}) is ending(calls, 9, **{measure: sign}) is None


def test_every_ending_is_tested_and_first_place_passing_between_partners_is_none():
    calls = {"same-points", "points-better", "call-pays", "call-loses", "call-even", "call-later"}
    assert reason_kinds("Tichu: endings") == {each[3] for each in ENDINGS} | calls
    assert ending((0, 0, 0, 0), **{"first-0": 1, "first-2": -1}) is None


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


@pytest.mark.parametrize(("given", "ranks"), [("", {7, 8}), ("2g As 2b", set())])
def test_a_seat_that_holds_a_given_card_has_that_much_less_room_for_a_play(given, ranks):
    view = endgame(["5r 5g 9r 9g", "2g 7r 7g", "As 3r", "2b 8r 8g"]).view(0)
    at = Position(replace(view, given=cards(given)))
    assert shut_out(at, at.reading(play("9r 9g")), at.reading(play("5r 5g")), [at.partner]) == ranks


@pytest.mark.parametrize(("wish", "is_sure"), [(None, True), (9, False)])
def test_running_out_is_not_promised_when_a_wish_may_make_the_partner_overtake(wish, is_sure):
    at = Position(endgame(["5r 5g 7r 7g 3b", "Ar", "9r 9g 2b 4s", "Kr"], wish=wish).view(0))
    assert can_run_out(at, play("5r 5g")) is is_sure


def test_keeping_two_tens_is_a_mistake_in_either_order():
    table = parade_position(["k0 p0 y10 r10", "k1 p1 y1 r1"], "g5", collections=["b3", "b9 g9"], last_turns=0)
    verdict = verdict_on(table, parade.Keep(parade.cards("r10 y10")), GAMES["parade"].coach())
    assert (verdict.other.cards, verdict.mistake_kind) == (("k0", "p0"), "last-cards")
    assert [each.id for each in verdict.why] == ["why-chances", "why-own-score", "why-cheaper-pair"]
    assert verdict.why[2] == reason("cheaper-pair", points=3, instead=23)


@pytest.mark.parametrize(
    ("collections", "chance"),
    [(["b9 g9 p9 y9 k9", "b0 b1 g1 g2"], 0), (["b0 b1 b2 g0 g1 g2", "b9 g9 b10 g10"], 1)],
)
def test_a_game_that_is_decided_has_no_other_chance_and_points_still_count(collections, chance):
    hands = ["k0 p0 y10 r5" if chance else "r0 g0 b10 g10", "k1 p1 y1 r1"]
    table = parade_position(hands, "g5", collections=collections, last_turns=0)
    found = board(GAMES["parade"].coach(), table.view(0), table.legal(0))
    assert {each.figures.others[0] for each in found.moves} == {chance}
    assert found.moves[-1].figures.cost > 0
    assert "chances" not in said(found.comparison)


def test_the_points_by_colour_are_those_of_the_rules():
    table = parade_position(
        ["k0 p0 y10 r10", "k1 p1 y1 r1"], "g5", collections=["b3 b4 b5", "b9 g9"], last_turns=0
    )
    adviser = GAMES["parade"].coach().adviser(table.view(0), table.legal(0))
    move = adviser.listed(parade.Keep(parade.cards("y10 r10")))
    later, blue, yellow = adviser.later(move), COLOURS.index("b"), COLOURS.index("y")
    assert later.points[0][yellow] == 10
    assert 0 < later.majority[0][blue] < 1
    assert later.points[0][blue] == pytest.approx(12 - 9 * later.majority[0][blue])
    own = mean(score for number in range(8) for score in adviser.play_out(move, number)["own"])
    assert own == pytest.approx(sum(later.points[0]), abs=0.5)


def test_what_each_next_turn_costs_is_what_the_rules_take():
    """The rival has the last turn. Every unseen card is green, and takes the green 10 if it is there."""
    greens = [f"g{value}" for value in range(1, 10)]
    line = "g10 k10 p10 y10 r10 b10 k9 p9 y9 r9"
    rest = [
        card for card in parade.DECK if card not in (*greens, *line.split(), "g0", "b9", "b8", "b7", "b6")
    ]
    hands = ["g0 b9 b8 b7 b6", " ".join(greens[:5])]
    table = parade_position(hands, line, collections=[" ".join(rest), ""], last_turns=2)
    adviser = GAMES["parade"].coach().adviser(table.view(0), table.legal(0))
    takes_it, leaves_it = (adviser.later(parade.Play(card)) for card in parade.cards("g0 b9"))
    assert takes_it.next_turn[:2] == [0, 0]
    assert leaves_it.next_turn[:2] == [0, pytest.approx(10)]


def test_a_call_that_is_rash_or_too_late_is_neither_advised_nor_compared():
    table = opened(JUNK, moves=1)
    assert COACH.adviser(table.view(0), table.legal(0)).searched() == [NoGrand()]
    late = run(
        endgame(["4r 4g 4b 4s 2r 3g 6b 7s 9r Tg Qb Kr Ag dog", "5r 6r", "", "8r 9g"], leader=3), (3, "8r")
    )
    adviser = COACH.adviser(late.view(0), late.legal(0))
    assert CallTichu() in adviser.moves
    assert all(CallTichu() not in adviser.natural(move) for move in adviser.moves)


def test_far_behind_two_like_last_turns_end_alike():
    collections = [
        "k1 k6 k8 p0 p4 p8 y2 b3",
        "k0 p6 p7 p9 p10 y4 y6 y7 y8 y9 r3 g0 g1",
        "k2 k3 k5 k9 k10 y0 r9 r10 g2 g3 g4 g5 g6 b0 b1 b2 b5 b6 b7 b8 b9 b10",
    ]
    hands, line = ["y1 r1 r2 r6 r7", "p3 p5 r4 r5", "r8 g8 g10 b4"], "g9 k7 y3 g7 k4 y5 y10 p1 p2 r0"
    table = parade_position(hands, line, collections=collections, last_turns=1)
    found = board(GAMES["parade"].coach(), table.view(0), table.legal(0))
    scores = {each.move.cards[0]: each.figures.others[1] for each in found.moves}
    assert abs(scores["r1"] - scores["r2"]) <= 1


def test_a_gift_is_said_to_move_nothing_but_points():
    table = run(endgame(["dragon 2r", "3r", "5r", "6r"]), (0, "dragon"), *passes(1, 2, 3))
    table = run(table, (DEALER, Collect())) if table.phase == "collect" else table
    changes = defaultdict(lambda: Change(0.5, 0.5, 0.01), {"our-double": Change(0.9, 0.1, 0.01)})
    assert table.phase == "gift"
    assert greatest_change(Position(table.view(0)), changes) is None


def test_moves_that_nothing_separates_are_equal():
    table = parade_position(["k7 p7 y7 r7 g7", "b1 b2 b3 b4 b5"], "b6 b8")
    found = board(GAMES["parade"].coach(), table.view(0), table.legal(0))
    assert [each.mark for each in found.moves] == ["best", *["equal"] * 4]
    assert (found.comparison.lead, said(found.comparison)[0]) == (None, "equal")


def test_a_scene_says_what_the_others_hold():
    notes = COACH.scene(endgame(["2r", "5r 6r", "", "9r"]).view(0)).notes
    assert [note.spoken("en", "ABCD") for note in notes] == ["B: 2 cards", "C: out", "D: 1 card"]


def test_a_bomb_that_was_held_back_is_judged():
    table = endgame(["3r 3g 3b 3s 2r", "Ar Kr", "4r 6r 8r", "5g 7g 9g"], leader=1, calls=(0, 200, 0, 0))
    run(table, (1, "Ar"), (2, Pass()), (3, Pass()), (0, Pass()))
    assert COACH.held_back(table, 0, Move(DEALER, Collect()))
    assert not COACH.held_back(table, 2, Move(DEALER, Collect()))
    verdict = verdict_on(table, None)
    assert (verdict.mistake_kind, len(verdict.other.cards), verdict.why[1].id) == (
        "bomb-held",
        4,
        "why-runs-out",
    )


def test_a_round_has_a_turn_for_each_opponents_trick_that_a_bomb_could_have_taken():
    records = [played_on(Record(TICHU, 4, moves=[Move(DEALER, deal(f"{r}r {r}g {r}b {r}s"))])) for r in "8TQ"]
    turns = [(each, turn) for each in records for turn in played_round(each, 1, 0, COACH).turns]
    held = [(record, turn) for record, turn in turns if turn.played is None]
    assert held
    for record, turn in held:
        assert (record.moves[turn.seq].action, turn.view.trick[-1].seat % 2) == (Collect(), 1)
        assert turn.shown(COACH).played.name.spoken("en", []) == "Hold the bomb back"
