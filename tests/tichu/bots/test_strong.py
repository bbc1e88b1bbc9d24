"""`strong` and `expert` at a table that the plain rules referee."""

from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.tichu import DECK, TICHU, CallGrand, CallTichu, Deal, NoGrand, Pass, Play, cards
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.rules.position import position
from tests.support.play import reshuffled


def choice(level, state, seat, seed=0):
    bot = make_bot("tichu", level, Random(seed))
    ask = bot.act if seat in state.waiting else bot.interrupt
    return ask(state.view(seat), state.legal(seat))


def test_strong_makes_only_listed_moves(positions):
    assert all(choice("strong", state, seat) in state.legal(seat) for state, seat in positions)


@pytest.mark.parametrize(("level", "every"), [("strong", 5), ("expert", 41)])
def test_cards_that_a_seat_cannot_see_do_not_change_its_move(positions, level, every):
    rng = Random(2)
    for state, seat in positions[::every]:
        move = choice(level, state, seat)
        assert state.check(seat, move) is None
        assert choice(level, reshuffled(state, seat, rng), seat) == move


def test_expert_does_as_strong_does_while_a_call_is_worth_making():
    rng, state, waiting = Random(5), TICHU.start(target=10_000), 0
    for _ in play_out(TICHU, state, [make_bot("tichu", "strong")] * 4, rng, rounds=60):
        for seat in state.waiting if state.phase == "play" else ():
            if Analysis(state.view(seat)).call:
                move = choice("strong", state, seat)
                waiting += move == Pass() and len(state.legal(seat)) > 2
                assert choice("expert", state, seat) == move
    assert waiting


def test_strong_beats_casual():
    margin = 0
    for deal in range(60):
        for team in (0, 1):
            state, rng = TICHU.start(), Random(deal)
            bots = [
                make_bot("tichu", "strong" if seat % 2 == team else "casual", Random(0)) for seat in range(4)
            ]
            list(play_out(TICHU, state, bots, rng, rounds=1))
            margin += state.totals[team] - state.totals[1 - team]
    assert margin / 120 > 25


@pytest.mark.parametrize("options", [{"target": 200}, {"target": 500, "one_call_per_team": True}])
def test_strong_plays_whole_matches_with_any_options(options):
    state, rng = TICHU.start(**options), Random(3)
    list(play_out(TICHU, state, [make_bot("tichu", "strong", rng)] * 4, rng))
    assert state.winners


def dealt(first_eight, totals=(0, 0)):
    eight = cards(first_eight)
    deck = [*eight, *(card for card in DECK if card not in eight)]
    state = TICHU.start()
    state.apply(DEALER, Deal(tuple(tuple(deck[start : start + 14]) for start in range(0, 56, 14))))
    state.totals = totals
    return state


def test_grand_tichu_needs_a_great_hand():
    assert choice("strong", dealt("dragon phoenix Ar Ag Ab Kr Kg 9s"), 0) == CallGrand()
    assert choice("strong", dealt("2r 3g 5b 7s 8r Tg Jb Qs"), 0) == NoGrand()


def test_a_team_about_to_lose_calls_on_less_than_one_about_to_win():
    hand = "dragon Ar Kg Qb 9s 7r 5g 3b"
    behind, level, ahead = (
        Analysis(dealt(hand, totals).view(0)) for totals in [(650, 950), (0, 0), (950, 650)]
    )
    assert behind.call_bar < level.call_bar - 0.05
    assert ahead.call_bar > level.call_bar + 0.05


def test_tichu_is_called_just_before_the_first_play():
    state = position(
        [
            "mahjong 2r 3g 4b 5s 6r 7g 8b Ar Ag Ab As phoenix dragon",
            "2g 2b 3r 3b 4r 5r 6g 7r 9r 9g Tr Jr Qr Kg",
            "2s 3s 4g 5g 6b 7b 8r 8g 9b Tg Jg Qg Kr dog",
            "4s 5b 6s 7s 8s 9s Tb Ts Jb Js Qb Qs Kb Ks",
        ]
    )
    assert choice("strong", state, 0) == CallTichu()
    assert choice("strong", state, 2) is None


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_bomb_is_thrown_out_of_turn_to_stop_a_call(level):
    state = position(["dragon 3r", "4r 5g 6b", "7r 8g 9b", "2r 2g 2b 2s Kr"], calls=(200, 0, 0, 0))
    state.apply(0, Play.of("dragon"))
    for seat in (1, 2, 3):
        if bomb := choice(level, state, 3):
            break
        state.apply(seat, Pass())
    assert bomb == Play.of("2r 2g 2b 2s")
