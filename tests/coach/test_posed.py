"""Typed positions: what follows from them, what is assumed, and what is refused."""

from random import Random

import pytest

from hanpan.bots import make_bot
from hanpan.coach.review import review_round
from hanpan.core.fields import Fields
from hanpan.core.game import DEALER
from hanpan.core.refusal import HanpanError
from hanpan.core.words import LANGS, explain
from hanpan.game_files import read_games
from hanpan.games import GAMES
from hanpan.parade import PARADE
from hanpan.tichu import DECK, TICHU
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.bots.convert import to_cards
from tests.support.coach import played_on

FOURTEEN = "2r 3g 4b 5s 6r 8g 8b 9r Jr Qg Kb As Ar dragon"
FIVE = "3r 9g 9b Ks dragon"
PARADE_HAND, LINE = "g3 k9 y1 p6 r8", "b5 g0 g7 r3 b7 r1"


def pose(game="tichu", **asked):
    posed = GAMES[game].coach().posed(Fields(asked))
    for lang in LANGS:
        names = [name.spoken(lang, ()) for name in posed.names]
        assert all(phrase.spoken(lang, names) for phrase in posed.assumed)
    return posed


def assumed(posed):
    return {phrase.id.removeprefix("assumed-") for phrase in posed.assumed}


def play_out(game, record, level="strong"):
    state, rng = record.replay(), Random(0)
    bot = make_bot(game, level, rng)
    while not state.points:
        seat = state.waiting[0]
        dealer = seat == DEALER
        move = record.game.dealer_move(state, rng) if dealer else bot.act(state.view(seat), state.legal(seat))
        state.apply(seat, move)
    return state


@pytest.mark.parametrize(
    ("asked", "phase", "said"),
    [
        ({"hand": "2 3 4 5 9 9 A 용"}, "grand", {"grand", "suits", "no-calls", "score"}),
        ({"hand": "2 3 4 5 9 9 A 용", "phase": "play"}, "play", {"lead", "count", "unnamed"}),
        ({"hand": "2 3 4 5 9 9 A 용", "options": {"grand_tichu": False}}, "play", {"lead"}),
        ({"hand": FOURTEEN, "calls": [0, 0, 200, 0]}, "exchange", {"exchange"}),
        ({"hand": FOURTEEN, "phase": "play"}, "play", {"mahjong-led"}),
        ({"hand": FOURTEEN, "gone": "mahjong"}, "play", {"dog"}),
        ({"hand": FOURTEEN, "trick": ["7 7"]}, "play", {"by", "count"}),
        ({"hand": FOURTEEN.replace("2r", "1"), "phase": "play"}, "play", {"lead"}),
        ({"hand": FIVE, "trick": ["dog"]}, "play", {"dog"}),
        ({"hand": FIVE, "trick": ["4", "7", "phoenix"], "wish": "7"}, "play", {"in-turn", "wish-met"}),
        ({"hand": FIVE, "trick": ["4 4 5 5 봉황"]}, "play", {"phoenix"}),
        ({"hand": FIVE, "trick": ["A", "pass", "pass", "패스"]}, "play", {"trick-won"}),
        ({"hand": "3r 4r", "trick": ["A", "dragon"], "by": 0}, "gift", set()),
        ({"hand": FIVE, "counts": [0, 0, None], "given": "2 A 3"}, "play", {"first-out", "given-held"}),
    ],
)
def test_a_tichu_position_states_its_defaults_and_can_be_played_out(asked, phase, said):
    posed = pose(**asked)
    assert posed.view.phase == phase
    assert said <= assumed(posed)
    (record,) = read_games(posed.dealt(7).dumps())
    view = record.replay().view(0)
    assert (view.hand, view.counts, view.trick) == (posed.view.hand, posed.view.counts, posed.view.trick)
    assert sum(play_out("tichu", record).view(0).rounds[0].card_points) in (100, 200)


def test_cards_that_nobody_named_are_never_shown_as_gone():
    posed = pose(hand=FIVE, trick=["7r 7g"], gone="As Ar", counts=[2, 3, 4], given="2r Ab 4g", wish="Q")
    assert set(posed.view.played) == {"As", "Ar", "mahjong", "7r", "7g"}
    worlds = [[set(to_cards(hand)) for hand in world.hands] for world in Analysis(posed.view).worlds(300, 1)]
    assert all("Ab" in hands[2] and [len(hand) for hand in hands] == [5, 2, 3, 4] for hands in worlds)
    somewhere = {card for hands in worlds for hand in hands for card in hand}
    assert somewhere == set(DECK) - set(posed.view.played)
    assert posed.dealt(1) == posed.dealt(1) != posed.dealt(2)


def test_the_review_of_a_position_goes_on_from_its_score():
    record = played_on(pose(hand="3r 9g", counts=[0, 2, 2], score=[700, 100]).dealt(0))
    own, of_who_was_out = (review_round(GAMES["tichu"].coach(), record, 1, seat) for seat in (0, 1))
    assert own.outcome == 600 + own.result == -of_who_was_out.outcome
    assert not of_who_was_out.moves


def test_passes_say_who_played():
    view = pose(hand=FIVE, trick=["7", "pass"]).view
    assert (view.trick[-1].seat, view.passed) == (2, (3,))
    view = pose(hand=FIVE, trick=["7", "pass"], out=[2]).view
    assert (view.trick[-1].seat, view.passed) == (1, (3,))


def told_of_tichu(view):
    seats = [(view.seat + step) % 4 for step in range(4)]
    return {
        "hand": view.hand,
        "trick": [
            [f"phoenix={play.phoenix}" if card == "phoenix" and play.phoenix else card for card in play.cards]
            for play in (each.combination for each in view.trick)
        ],
        "by": seats.index(view.trick[-1].seat) if view.trick else None,
        "wish": view.wish,
        "gone": [card for cards in view.taken for card in cards],
        "given": view.given,
        "received": view.received,
        "counts": [view.counts[seat] for seat in seats[1:]],
        "out": [seats.index(seat) for seat in view.out],
        "calls": [view.calls[seat] for seat in seats],
        "phase": "play",
    }


def told_of_parade(view):
    return {
        "hand": view.hand,
        "line": view.line,
        "collections": view.collections[view.seat :] + view.collections[: view.seat],
        "pile": view.pile,
        "last_turns": view.last_turns,
    }


@pytest.mark.parametrize(("game", "tell"), [(TICHU, told_of_tichu), (PARADE, told_of_parade)])
def test_every_real_position_can_be_typed_whole_or_in_part(game, tell):
    coach, rng = GAMES[game.name].coach(), Random(3)
    for _ in range(12):
        state, bot = game.start(rng.choice(game.players)), make_bot(game.name, "casual", rng)
        while not state.points:
            seat = state.waiting[0]
            if seat == DEALER:
                state.apply(seat, game.dealer_move(state, rng))
                continue
            view, legal = state.view(seat), state.legal(seat)
            if view.phase in ("play", "keep"):
                told = tell(view)
                posed = coach.posed(Fields(told))
                assert list(posed.legal) == list(legal)
                assert not assumed(posed) & {"unnamed", "missing", "count", "line-stands"}
                kept = ("hand", "trick", "by", "phase", "line", "collections")
                part = {name: value for name, value in told.items() if name in kept or rng.random() < 0.5}
                assert coach.posed(Fields(part)).view.hand == view.hand
            state.apply(seat, bot.act(view, legal))


@pytest.mark.parametrize(
    ("asked", "last_turns", "said"),
    [
        ({"hand": PARADE_HAND}, None, {"line", "players", "no-collections", "pile"}),
        ({"hand": "초록 3, K9 y1 p6 r8", "line": LINE, "players": 2, "pile": 3}, None, {"missing"}),
        ({"hand": PARADE_HAND, "line": LINE + " g4"}, None, {"line-stands"}),
        ({"hand": PARADE_HAND, "line": LINE, "pile": 0}, 4, {"last-turns"}),
        ({"hand": PARADE_HAND, "line": LINE, "collections": ["", "k0 p0 y0 r0 g1 b0", ""]}, 2, set()),
        ({"hand": "g3 k9 y1 p6", "collections": ["g1 g2", "k4"]}, 0, {"keep"}),
    ],
)
def test_a_parade_position_states_its_defaults_and_can_be_played_out(asked, last_turns, said):
    posed = pose("parade", **asked)
    assert posed.view.last_turns == last_turns
    assert said <= assumed(posed)
    (record,) = read_games(posed.dealt(7).dumps())
    assert record.replay().view(0) == posed.view
    assert play_out("parade", record).over


@pytest.mark.parametrize(
    ("game", "asked", "code"),
    [
        ("tichu", {"hand": " "}, "no_hand"),
        ("tichu", {"hand": FIVE, "trik": ["7"]}, "unknown_field"),
        ("tichu", {"hand": FIVE, "phase": "end"}, "unknown_phase"),
        ("tichu", {"hand": FOURTEEN + " 7"}, "hand_too_large"),
        ("tichu", {"hand": FIVE, "gone": "3r"}, "card_twice"),
        ("tichu", {"hand": FIVE, "gone": "9 9 9"}, "five_of_a_rank"),
        ("tichu", {"hand": FIVE, "phase": "grand"}, "grand_needs_eight"),
        ("tichu", {"hand": FIVE + " 2 2 2", "phase": "grand", "calls": [200, 0, 0, 0]}, "grand_decided"),
        ("tichu", {"hand": FIVE, "phase": "exchange"}, "exchange_needs_fourteen"),
        ("tichu", {"hand": FOURTEEN, "phase": "exchange", "wish": 5}, "nothing_played_yet"),
        ("tichu", {"hand": FIVE, "trick": ["8", "7"]}, "impossible_trick"),
        ("tichu", {"hand": FIVE, "trick": ["8", *["pass"] * 4]}, "too_many_passes"),
        ("tichu", {"hand": FIVE, "by": 2}, "nothing_on_the_table"),
        ("tichu", {"hand": FIVE, "trick": ["8 8"], "by": 1, "counts": [13, 5, 5]}, "more_than_dealt"),
        ("tichu", {"hand": FIVE, "counts": [15, 5, 5]}, "field_range"),
        ("tichu", {"hand": FIVE, "counts": [0, 5, 0]}, "round_already_over"),
        ("tichu", {"hand": FIVE, "counts": [3, 5, 5], "out": [1]}, "out_with_cards"),
        ("tichu", {"hand": FOURTEEN, "counts": [14, 14, 14], "gone": "7"}, "too_few_unseen"),
        ("tichu", {"hand": FOURTEEN.replace("2r", "dog"), "gone": "mahjong"}, "lead_not_won"),
        ("tichu", {"hand": "1 5", "wish": "8"}, "wish_before_mahjong"),
        ("tichu", {"hand": FIVE, "given": "3r 2 2"}, "given_and_held"),
        ("tichu", {"hand": FIVE, "given": "As 2g 2b", "trick": ["As"], "by": 3}, "played_by_another"),
        ("tichu", {"hand": FIVE, "received": "As 9g 9b", "trick": ["As"], "by": 3}, "played_by_another"),
        ("tichu", {"hand": FIVE, "trick": ["dog"], "by": 1}, "dog_leads_elsewhere"),
        ("tichu", {"hand": FIVE, "trick": ["dog"], "by": 3}, "dog_leads_elsewhere"),
        ("tichu", {"hand": FOURTEEN, "by": 2}, "nothing_on_the_table"),
        ("tichu", {"hand": FIVE, "given": "2 2"}, "exchange_three"),
        ("tichu", {"hand": FOURTEEN, "received": "7 8 9"}, "received_not_held"),
        ("tichu", {"hand": FIVE, "calls": [50, 0, 0, 0]}, "bad_stake"),
        ("tichu", {"hand": FIVE, "score": [35, 40]}, "impossible_totals"),
        ("tichu", {"hand": FIVE, "score": [1000, 400]}, "match_already_won"),
        ("parade", {"hand": "g3 k9"}, "five_cards_each"),
        ("parade", {"hand": PARADE_HAND, "last_turns": 0}, "five_cards_each"),
        ("parade", {"hand": PARADE_HAND, "line": "g3"}, "card_twice"),
        ("parade", {"hand": PARADE_HAND, "players": 7}, "player_count"),
        ("parade", {"hand": PARADE_HAND, "line": LINE, "pile": 41}, "pile_too_large"),
        ("parade", {"hand": PARADE_HAND, "line": LINE, "pile": 9, "last_turns": 2}, "last_round_is_not_due"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(game, asked, code):
    with pytest.raises(HanpanError) as refused:
        pose(game, **asked)
    assert refused.value.refusal.code == code
    assert all(explain(refused.value.refusal, lang) for lang in LANGS)


@pytest.mark.parametrize(
    ("asked", "seat"),
    [
        ({"hand": FOURTEEN, "given": "mahjong 2g 3b"}, 1),
        ({"hand": FIVE, "given": "As 2g 2b", "trick": ["As"]}, 1),
        ({"hand": FIVE, "given": "2g As 2b", "trick": ["5r", "As"]}, 2),
    ],
)
def test_a_card_that_was_given_is_played_by_whoever_got_it(asked, seat):
    assert pose(**asked).view.trick[-1].seat == seat


def test_whoever_led_the_first_trick_holds_the_mah_jong_in_every_world():
    view = pose(hand=FOURTEEN, trick=["5g"], counts=[14, 14, 13]).view
    assert all("mahjong" in to_cards(world.hands[3]) for world in Analysis(view).worlds(20, 1))


def test_eight_cards_each_are_what_the_seats_hold_before_grand_tichu():
    assert pose(hand="2 3 4 5 9 9 A K", phase="grand", counts=[8, 8, 8]).view.phase == "grand"


def test_a_sixth_colour_taken_in_a_last_turn_did_not_set_off_the_last_round():
    collections = [
        "k1 k3 p0 p1 p2 p9 y2 y4 r2 r3 r6 g0 g9",
        "y0 y6 r10 g1 g10",
        "k5 p3 p5 y7 y8 y9 r4 r5 b10",
        "k7 p8 y5 r0 g3 g4 g5 g6 b2 b8",
    ]
    line = "r9 k8 k9 b3 p4 p6 b4 g2 b5 y1 b7"
    assert pose("parade", hand="k0 k4 k10 p7 y3", line=line, collections=collections).view.last_turns == 2
