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
from hanpan.tichu import DECK, TICHU, CallGrand, CallTichu, NoGrand, Pass, cards
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.coach import odds
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.position import position
from tests.support.coach import JUNK, hurry, reason_kinds
from tests.support.play import random_moves, reshuffled
from tests.support.tichu import opened, play, run

NAMES = ["Mina", "Ben", "지민", "민수", "Eve", "Flo"]


def judged(game, state, seat, move):
    return judge(GAMES[game.name].coach(), state.view(seat), state.legal(seat), move)


def endgame(hands, **more):
    """All the other cards have been played."""
    rest = " ".join(card for card in DECK if card not in cards(" ".join(hands)))
    return position(hands, taken=(rest, "", "", ""), **more)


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
    hurry(monkeypatch)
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
    assert advice.why == (reason("call-too-risky", chance=chance, bar=bar),)
    adviser = GAMES[TICHU.name].coach().adviser(view, legal)
    assert adviser.reasons_for(CallGrand())[0] == (reason("first-chance", chance=chance),)


def test_out_of_turn_a_call_can_wait():
    table = opened(JUNK, "mahjong")
    advice = hint(GAMES[TICHU.name].coach(), table.view(0), table.legal(0))
    assert (advice.move.action, advice.why) == ({"do": "wait"}, (reason("call-can-wait"),))


def test_a_hint_on_the_mah_jong_has_a_reason_for_the_wish_too():
    table = endgame(["mahjong", "5r 6r", "7r 8r", "9r Tr"])
    assert len(hint(GAMES[TICHU.name].coach(), table.view(0), table.legal(0)).why) == 2


def test_a_rash_call_is_a_mistake_at_any_time_and_restraint_is_not():
    table = opened(JUNK, moves=1)
    verdict = judged(TICHU, table, 0, CallGrand())
    assert (verdict.kind, verdict.other.action) == ("mistake", {"do": "no_grand"})
    assert verdict.difference > 3 * verdict.noise > 0
    assert judged(TICHU, table, 0, NoGrand()) is None
    for moves in (5, 6, 9):  # before giving, after giving, and on somebody else's lead
        table = opened(f"{JUNK} 3s 8s Jr", "mahjong", moves=moves)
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
    return Trials(rows | {"points": np.array([[points] * 100, [0] * 100])})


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
    tested = {"more-points", "suits-the-score", *(ending[3] for ending in ENDINGS)}
    assert reason_kinds("Tichu: what the rollouts") == tested


def test_keeping_two_tens_is_a_mistake_and_its_chances_add_up_to_the_loss():
    table = parade_position(["k0 p0 y10 r10", "k1 p1 y1 r1"], "g5", collections=["b3", "b9 g9"], last_turns=0)
    verdict = judged(PARADE, table, 0, Keep(parade.cards("r10 y10")))
    assert (verdict.kind, verdict.other.cards) == ("mistake", ("k0", "p0"))
    assert verdict.mistake_kind == "last-cards"
    costs, chances = verdict.why
    assert costs == reason("costs-less", points=0, instead=20)
    assert chances.params["chance"] - chances.params["instead"] == pytest.approx(verdict.difference, abs=1.1)
    assert all("%" in chances.spoken(lang, NAMES) for lang in LANGS)


class Coins(Adviser):
    """Options are their own true worth, seen through as much noise as Tichu has."""

    least_loss, least_gain = 15, 25

    def rivals(self, option):
        return self.legal

    def obvious(self, played):
        return [0]

    def try_out(self, options, worlds):
        noise = np.random.default_rng(self.rng.getrandbits(64)).normal(0, 100, (len(options), worlds))
        return Trials(worth=(np.array(options)[:, None] + noise).tolist())

    def reasons_over(self, better, worse, trials):
        return ()

    best = expected = reasons_for = None

    def mistake_kind(self, played, better):
        return "coin"


@pytest.mark.parametrize(
    ("played", "rivals", "kind", "least", "most"),
    [(0, [0] * 4, None, 196, 200), (0, [0, 50, 0, 0], "mistake", 180, 200), (60, [0] * 4, "good", 190, 200)],
)
def test_noise_is_not_taken_for_a_difference(played, rivals, kind, least, most):
    class GameCoach:
        adviser, show = Coins, staticmethod(lambda view, option: option)

    verdicts = [judge(GameCoach, view, rivals, played) for view in range(200)]
    assert least <= [verdict and verdict.kind for verdict in verdicts].count(kind) <= most
