"""The table options beyond the book: in the rules, in records, before the judge, and for bots and hints."""

import json
from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.coach.board import compare
from hanpan.core.fields import Fields
from hanpan.core.record import Move, Record, read_records
from hanpan.games import GAMES
from hanpan.judge import judge
from hanpan.tichu import TICHU, CallGrand, CallTichu, NoGrand, Play
from hanpan.tichu.rules.notation import cards
from hanpan.tichu.rules.position import position
from tests.support.play import random_moves

EVERY_OPTION = {"fixed_rounds": 2, "one_call_per_team": True, "grand_tichu": False, "double_win_points": 100}


def double_win(**table):
    state = position(["2r", "3r 4r", "", "5r 6r"], **table)
    state.apply(0, Play(cards("2r")))
    return state


def dealt(rng, **options):
    state = TICHU.start(**options)
    state.apply(DEALER, TICHU.dealer_move(state, rng))
    return state


@pytest.mark.parametrize("worth", [100, 200, 300])
def test_a_double_win_scores_the_tables_worth_and_calls_still_count(worth):
    state = double_win(calls=(0, 100, 100, 0), double_win_points=worth)
    assert state.totals == (worth + 100, -100)
    assert state.view(None).rounds[0].double_win


@pytest.mark.parametrize(
    ("before", "winners"), [((0, 0), (0, 2)), ((0, 205), (1, 3)), ((0, 200), (0, 1, 2, 3))]
)
def test_the_last_of_the_fixed_rounds_ends_the_match_even_in_a_draw(before, winners):
    state = double_win(totals=before, fixed_rounds=1)
    assert (state.over, state.winners) == (True, winners)


def test_the_target_does_not_end_a_match_of_fixed_rounds():
    state = double_win(totals=(990, 0), fixed_rounds=2)
    assert (state.waiting, state.winners) == ((DEALER,), ())


def test_without_grand_tichu_all_cards_are_dealt_at_once():
    state = dealt(Random(1), grand_tichu=False)
    assert (state.phase, state.view(None).counts) == ("exchange", (14,) * 4)
    assert {state.check(0, move).code for move in (CallGrand(), NoGrand())} == {"no_grand_here"}
    assert state.check(0, CallTichu()) is None


def test_a_record_names_its_options_and_replays_under_them():
    state = TICHU.start(**EVERY_OPTION)
    moves = [Move(*move) for move in random_moves(TICHU, state, Random(2), rounds=3)]
    text = Record(TICHU, 4, state.options, moves).dumps()
    assert json.loads(text.splitlines()[0])["options"] == TICHU.start().options | EVERY_OPTION
    (record,) = read_records(text, lambda _: TICHU)
    assert (record.replay().over, len(record.replay().points)) == (True, 2)


@pytest.mark.parametrize(
    ("asked", "options", "answer"),
    [
        ({"card_points": [200, 0]}, {"double_win_points": 100}, (100, 0)),
        ({"card_points": [0, 300]}, {"double_win_points": 300}, (0, 300)),
        (
            {"card_points": [100, 0], "calls": [0, 100, 0, 0], "first": 1},
            {"double_win_points": 100},
            (100, 100),
        ),
        ({"card_points": [0, 300]}, {}, "points_not_100"),
        ({"card_points": [50, 50], "calls": [200, 0, 0, 0], "first": 0}, EVERY_OPTION, "no_grand_here"),
        ({"card_points": [50, 50], "calls": [0, 100, 0, 100], "first": 0}, EVERY_OPTION, "two_calls_in_team"),
        ({"card_points": [50, 50], "calls": [100, 100, 0, 0], "first": 0}, EVERY_OPTION, (150, -50)),
    ],
)
def test_the_judge_scores_by_the_options(asked, options, answer):
    ruling = judge(Fields({"game": "tichu", "options": options, **asked}), "en")
    assert ruling.get("points", ruling.get("reason")) == answer


def test_the_judges_flags(hanpan):
    assert "300" in hanpan("judge", "tichu", "--points", "200", "0", "--double-win", "300").out


def other_values(option):
    return [not option.default] if option.kind == "switch" else [option.least or 1, option.most]


TABLES = [
    (spec.name, option.only_for_players, {option.name: value})
    for spec in GAMES.values()
    for option in spec.game.options
    for value in other_values(option)
] + [("tichu", None, EVERY_OPTION | {"target": 300})]


@pytest.mark.parametrize(("name", "players", "options"), TABLES, ids=str)
def test_every_level_makes_only_legal_moves_under_every_option(name, players, options):
    """`apply` raises at an illegal move. `expert` is slow, and meets all Tichu's options at one table."""
    game, rng = GAMES[name].game, Random(str(options))
    best = "expert" if name == "parade" or len(options) > 1 else "strong"
    levels = rng.sample(["random", "casual", "strong", best], 4)
    for first in range(0, 4, players or 4):
        state = game.start(players, **options)
        bots = [make_bot(name, level, rng) for level in levels[first : first + state.players]]
        next(_ for _ in play_out(game, state, bots, rng) if state.points)
        assert len(state.points) == 1


@pytest.mark.parametrize("level", ["random", "casual", "strong", "expert", "hint"])
def test_nobody_calls_after_their_partner_where_that_is_barred_however_good_the_hand(level):
    best = "dragon phoenix Ar Ag Ab As Kr Kg Kb Ks Qr Qg Qb Qs"
    low = [" ".join(rank + suit for rank in "23456789TJ") for suit in "rgb"]

    def move(**options):
        state = position([best, *low], calls=(0, 0, 100, 0), **options)
        view, legal = state.view(0), state.legal(0)
        if level == "hint":
            return compare(GAMES["tichu"].coach(), view, legal).move.move.action["do"]
        return make_bot("tichu", level, Random(1)).act(view, legal).do

    assert move(**EVERY_OPTION) == "play"


def test_a_hint_is_a_legal_move_all_through_the_opening():
    rng, coach = Random(3), GAMES["tichu"].coach()
    state = dealt(rng, **EVERY_OPTION)
    state.apply(2, CallTichu())
    while not state.round.trick:
        seat = state.waiting[0]
        action = compare(coach, state.view(seat), state.legal(seat)).move.move.action
        state.apply(seat, TICHU.read_action(Fields.parse(json.dumps(action))))
    assert state.view(None).calls[0] == 0
