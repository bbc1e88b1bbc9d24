"""Hints, verdicts and what the rollouts show. Nothing here depends on which weights are shipped."""

from random import Random

import numpy as np
import pytest

from hanpan import DEALER, parade
from hanpan.coach.advice import explain_move, hint
from hanpan.coach.adviser import Adviser, Trials
from hanpan.coach.findings import reason
from hanpan.coach.verdict import judge
from hanpan.core.words import LANGS
from hanpan.games import GAMES
from hanpan.parade import PARADE, Keep
from hanpan.parade.rules.position import position as parade_position
from hanpan.tichu import TICHU, CallGrand, CallTichu, NoGrand, Pass
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.coach import odds
from hanpan.tichu.coach.position import Position
from tests.support.coach import JUNK, endgame, hurry, reason_kinds
from tests.support.play import random_moves, reshuffled
from tests.support.tichu import opened, play, run

NAMES = ["Mina", "Ben", "지민", "민수", "Eve", "Flo"]


def judged(game, state, seat, move):
    return judge(GAMES[game.name].coach(), state.view(seat), state.legal(seat), move)


def decisions(game, seed):
    """The first decision of each kind in a random round, out of turn too."""
    state, seen = game.start(), set()
    for seat, action in random_moves(game, state, Random(seed)):
        kind = action.do, seat in state.waiting, getattr(action, "wish", None) is None
        if seat != DEALER and kind not in seen:
            seen.add(kind)
            yield state, seat, action


@pytest.mark.parametrize(("game", "seed"), [(TICHU, 1), (TICHU, 2), (PARADE, 1)])
def test_hints_and_verdicts_do_not_change_with_the_cards_that_the_seat_cannot_see(game, seed, monkeypatch):
    hurry(monkeypatch, batches=(16,))
    for state, seat, action in decisions(game, seed):
        twin = reshuffled(state, seat, Random(seed))
        advice = hint(GAMES[game.name].coach(), state.view(seat), state.legal(seat))
        assert advice == hint(GAMES[game.name].coach(), twin.view(seat), twin.legal(seat))
        assert all(phrase.spoken(lang, NAMES) for phrase in (advice.move.name, *advice.why) for lang in LANGS)
        if action.do in ("play", "keep", "gift"):
            assert judged(game, state, seat, action) == judged(game, twin, seat, action)


def test_a_hint_on_a_call_states_the_chance_of_going_out_first():
    table = opened(JUNK, moves=1)
    view, legal = table.view(0), table.legal(0)
    chance, bar = round(100 * Analysis(view).first_chance), round(100 * Analysis(view).call_bar)
    advice = hint(GAMES[TICHU.name].coach(), view, legal)
    assert (advice.move.action, advice.first_chance) == ({"do": "no_grand"}, chance)
    assert advice.why == (reason("call-too-risky", chance=chance, bar=bar), reason("top-cards", count=0))
    assert advice.instead_of.action == {"do": "call_grand"}


def test_out_of_turn_a_hint_is_about_the_call():
    table = opened(JUNK, "mahjong")
    advice = hint(GAMES[TICHU.name].coach(), table.view(0), table.legal(0))
    assert (advice.move.name.id, advice.why[0].id) == ("move-no-call", "why-call-too-risky")


def test_a_rash_call_is_a_mistake_at_any_time_and_restraint_is_not(monkeypatch):
    hurry(monkeypatch)
    table = opened(JUNK, moves=1)
    verdict = judged(TICHU, table, 0, CallGrand())
    assert (verdict.kind, verdict.other.action) == ("mistake", {"do": "no_grand"})
    assert verdict.difference > 3 * verdict.noise > 0
    assert judged(TICHU, table, 0, NoGrand()) is None
    for moves in (5, 6, 9):  # before giving, after giving, and on somebody else's lead
        table = opened(f"{JUNK} 3s 8s Jr", "mahjong", moves=moves)
        adviser = GAMES[TICHU.name].coach().adviser(table.view(0), table.legal(0))
        assert adviser.better_than(CallTichu()) == [None]
        assert adviser.reasons_over(None, CallTichu())[0].id == "why-call-too-risky"
    assert judged(TICHU, table, 0, CallTichu()).other.action == {"do": "wait"}


def test_a_bot_owns_up_to_a_mistake_and_explains_a_forced_pass():
    table = opened(JUNK, moves=1)
    assert (
        explain_move(GAMES[TICHU.name].coach(), table.view(0), table.legal(0), CallGrand()).regret.kind
        == "mistake"
    )
    table = run(endgame(["2r 3r", "5r 6r", "7r 8r", "Ar Tr"], leader=3), (3, "Ar"))
    answer = explain_move(GAMES[TICHU.name].coach(), table.view(0), table.legal(0), Pass())
    assert (answer.why, answer.regret) == ((reason("cannot-beat", kind="single", rank=14, size=1),), None)


def test_the_rollouts_measure_the_ending_that_the_rules_give():
    # Seat 1 goes out on any lower single, and after it seat 3; the Ace first gets seat 0 out.
    table = endgame(["2r Ar", "Kr", "3r 4r 6r", "Kg"], calls=(0, 100, 0, 0))
    trials = (
        GAMES[TICHU.name].coach().adviser(table.view(0), table.legal(0)).try_out([play("Ar"), play("2r")], 32)
    )
    assert trials.percent(0, "first-0") == 100
    assert trials.percent(0, "their-double") == trials.percent(0, "first-1") == 0
    assert np.sum([trials[f"first-{offset}"] for offset in range(4)], axis=0).min() == 1
    assert trials.percent(1, "first-1") > 0


def made_up(measure, chance, instead, points=0):
    rows = {
        name: np.zeros((2, 100)) for name in [*(f"first-{n}" for n in range(4)), "our-double", "their-double"]
    }
    rows[measure][0, :chance] = rows[measure][1, :instead] = 1
    return Trials(rows | {"points": [[points] * 100, [0] * 100], "worth": [[abs(points)] * 100, [0] * 100]})


ENDINGS = [
    ("first-0", 60, 30, "more-first", 1),
    ("first-2", 60, 30, "more-partner-first", 3),
    ("first-1", 30, 60, "less-first", 2),
    ("first-3", 30, 60, "less-first", 0),
    ("our-double", 60, 30, "more-double", 1),
    ("their-double", 30, 60, "less-double", 1),
]


@pytest.mark.parametrize(("measure", "chance", "instead", "kind", "seat"), ENDINGS)
def test_an_ending_is_cited_with_its_counts_and_only_if_it_clearly_helps(
    measure, chance, instead, kind, seat
):
    at = Position(opened().view(1))
    why = odds.greatest_change(at, made_up(measure, chance, instead))
    assert why == reason(kind, seat=seat, chance=chance, instead=instead)
    assert all(f"{chance}%" in why.spoken(lang, NAMES) for lang in LANGS)
    assert odds.greatest_change(at, made_up(measure, instead, chance)) is None
    assert (
        odds.greatest_change(at, made_up(measure, 45 + (chance > instead), 45 + (chance < instead))) is None
    )


def test_first_place_passing_between_partners_is_no_reason():
    trials = made_up("first-0", 60, 30)
    trials["first-2"] = 1 - trials["first-0"]
    assert odds.greatest_change(Position(opened().view(1)), trials) is None


def test_the_average_is_cited_only_if_it_is_a_gain():
    gain, loss = (odds.average(made_up("first-0", 0, 0, points)) for points in (20, -5))
    assert (gain, loss) == (reason("more-points", points=20, worlds=100), reason("suits-the-score"))
    assert all(why.spoken(lang, NAMES) for why in (gain, loss) for lang in LANGS)
    assert odds.average(made_up("first-0", 0, 0)) is None
    tested = {"more-points", "suits-the-score", *(ending[3] for ending in ENDINGS)}
    assert reason_kinds("Tichu: what the rollouts") == tested


def test_keeping_two_tens_is_a_mistake_with_one_reason():
    table = parade_position(["k0 p0 y10 r10", "k1 p1 y1 r1"], "g5", collections=["b3", "b9 g9"], last_turns=0)
    verdict = judged(PARADE, table, 0, Keep(parade.cards("r10 y10")))
    assert (verdict.kind, verdict.other.cards) == ("mistake", ("k0", "p0"))
    assert verdict.mistake_kind == "last-cards"
    assert verdict.why == (reason("cheaper-pair", points=3, instead=23),)
    adviser = GAMES[PARADE.name].coach().adviser(table.view(0), table.legal(0))
    chances = adviser.margin(Trials(worth=[[40.0, 41.0] * 8, [30.0] * 16]))
    assert chances == reason("chances", chance=40, instead=30)
    assert all("%" in chances.spoken(lang, NAMES) for lang in LANGS)


class Coins(Adviser):
    """Options are their own true worth, seen through as much noise as Tichu has."""

    least_loss, least_gain = 15, 25

    def search(self, rng):
        return max(self.legal)

    def obvious(self, played):
        return [0]

    def try_out(self, options, worlds):
        noise = np.random.default_rng(self.rng.getrandbits(64)).normal(0, 100, (len(options), worlds))
        return Trials(worth=(np.array(options)[:, None] + noise).tolist())

    def reasons_over(self, better, worse):
        return ()

    expected = rivals = alternatives = margin = None

    def mistake_kind(self, played, better):
        return "coin"


@pytest.mark.parametrize(
    ("played", "rivals", "kind", "least", "most"),
    [
        (0, [0, 1], None, 196, 200),
        (0, [0, 50], "mistake", 180, 200),
        (60, [0, 60], "good", 190, 200),
        (60, [0, 60, 61], "good", 0, 0),  # only what a hint would say is praised
    ],
)
def test_noise_is_not_taken_for_a_difference(played, rivals, kind, least, most):
    class GameCoach:
        adviser, show = Coins, staticmethod(lambda view, option: option)

    verdicts = [judge(GameCoach, view, rivals, played) for view in range(200)]
    assert least <= [verdict and verdict.kind for verdict in verdicts].count(kind) <= most
