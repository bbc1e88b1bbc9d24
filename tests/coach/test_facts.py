"""Every fact that the coach could state of two moves is true. Made-up numbers stand in for Tichu's worlds."""

from collections import Counter, defaultdict
from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.coach.adviser import Change, Contrast
from hanpan.core.trials import Gap
from hanpan.core.words import LANGS
from hanpan.games import GAMES
from hanpan.parade.coach.facts import Pair, against
from hanpan.parade.coach.outcome import Outcome
from hanpan.parade.coach.reasons import bearing_on
from hanpan.parade.rules.position import position
from hanpan.tichu import CallGrand, CallTichu, Exchange, Pass
from hanpan.tichu.coach import reasons as tichu_reasons
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.actions import Collect
from tests.support import parade_facts, tichu_facts
from tests.support.coach import endgame, reason_kinds
from tests.support.tichu import passes, run

CHECKS = {"tichu": tichu_facts, "parade": parade_facts}
EACH = 12


def rare_tichu():
    bomb = "3r 3g 3b 3s 2r"
    yield run(endgame([bomb, "Ar Kr", "4r 6r", "2g 7g"], leader=3), (3, "2g"))
    yield run(endgame([f"{bomb} 9r", "Ar Kr", "4r 6r", "2g 7g"]), (0, "9r"))
    yield run(endgame(["3r 3g 3b 3s 9r", "Ar", "4r 6r", "2g 2b 7g"], leader=3), (3, "2g 2b"))
    yield endgame(["2r 2g 3b 4s 6r 7g 9b dog 4r 7s 9s Jr Jg Kb", "", "5r", "6g"])
    yield run(endgame(["8r 4g", "Ar Kr", "4r 6r", "2g 7g"], leader=3, wish=8), (3, "2g"))
    yield endgame(["7r 7g", "2r 3r", "5r 6r", "5g"], calls=(0, 0, 100, 0))
    yield endgame(["7r", "2r 3r", "5r 6r", "5g"], calls=(100, 0, 0, 0))
    yield run(endgame(["Tr Tg dragon", "2r", "5r 6r", "5g 9g"], leader=3, calls=(100, 0, 0, 0)), (3, "5g"))
    yield run(endgame(["5r 6r 7g 8g 9b", "Kr Kg", "2b 3b", "phoenix 4s"], leader=3), (3, "phoenix"))
    yield endgame(["2r 2g 2b 2s 3g 4s 5g 6g 7g 8r 9s Jg Kb Qg", "3r", "5r", "6r"])
    yield endgame(["mahjong 2r", "5r 6r", "", ""])
    yield endgame(["mahjong", "5r 6r", "7r 7g 9b", "8r"])
    yield endgame(["dog 9r", "5r 6r", "7r", "8r"])
    for hands in (["dragon 2r", "3r 3g 4r", "5r", "6r"], ["dragon 2r", "", "5r", "6r"]):
        state = run(endgame(hands), (0, "dragon"), *passes(*(seat for seat in (1, 2, 3) if hands[seat])))
        yield run(state, (DEALER, Collect())) if state.phase == "collect" else state


def rare_parade():
    for rivals in ("k9 p9 y9 r9 g9", "k1"):  # The blue 0 takes a sixth colour, ahead and then behind.
        hands, collections = ["b0 k10 p10 y10 r10", "k5 p5 y5 r5 g5"], ["k0 p0 y0 r0 g2", rivals]
        yield position(hands, "b1 g7", collections=collections, pile="g3 g4 g6 b7")
    yield position(["k0 k1 k2 k4", "p1 y1 r1 g1"], "g5", collections=["k5 k6 k7 k8 k9", "b9"], last_turns=0)


def positions(game, rng):
    """Each seat that has a choice, in rounds among casual bots that call too often."""
    spec = GAMES[game].game
    for state in rare_tichu() if game == "tichu" else rare_parade():
        yield from [(state, 0)] * (60 if game == "tichu" else 20)
    for number in range(14 if game == "tichu" else 4):
        state, bot = spec.start(spec.players[number % len(spec.players)]), make_bot(game, "casual", rng)
        while not state.points:
            seat = state.waiting[0]
            if seat == DEALER:
                state.apply(seat, spec.dealer_move(state, rng))
                continue
            yield state, seat
            calls = CallTichu() in state.legal(seat) and rng.random() < 0.08
            state.apply(seat, CallTichu() if calls else bot.act(state.view(seat), state.legal(seat)))


def tichu_said(adviser, move, other, changes):
    at, contrast = Position(adviser.view), Contrast(move, other, Gap(20, 1), changes)
    if any(isinstance(each, CallGrand | CallTichu) for each in (move, other)):
        return [adviser.reason(contrast._replace(is_about_the_call=True)).fact]
    return [*(fact for _, fact in tichu_reasons._facts(at, contrast)), *adviser.reason(contrast).admissions]


def parade_said(adviser, move, other, changes):
    outcomes = (Outcome(adviser.view, each) for each in (move, other))
    pair = Pair(*outcomes, adviser.later(move), adviser.later(other))
    return [*bearing_on("equal", pair), *against(pair)]


@pytest.mark.parametrize(("game", "said"), [("tichu", tichu_said), ("parade", parade_said)])
def test_every_kind_of_fact_is_true_and_can_be_said(game, said):
    rng, coach, checked = Random(6), GAMES[game].coach(), Counter()
    for state, seat in positions(game, Random(1)):
        adviser = coach.adviser(state.view(seat), state.legal(seat))
        changes = defaultdict(lambda: Change(rng.random(), rng.random(), 0.01))
        moves = adviser.moves if rng.random() < 0.5 else adviser.moves[:4]
        move, other = rng.sample(moves, 2) if len(moves) > 1 else moves * 2
        if isinstance(move, Exchange) and rng.random() < 0.3:
            move = Exchange((*adviser.view.hand[1::-1], adviser.view.hand[5]))
        if move == other or (move in (Pass(), None) and not adviser.natural(move)):
            other, facts = move, [adviser.why_alone(move)]
        else:
            facts = filter(None, said(adviser, move, other, changes))
        for fact in facts:
            kind = fact.id.removeprefix("why-")
            checked[kind] += 1
            if checked[kind] <= EACH:
                assert CHECKS[game].is_true(fact, state, seat, move, other, changes), (
                    fact,
                    adviser.view,
                    move,
                    other,
                )
                assert all(fact.spoken(lang, "ABCDEF").endswith(".") for lang in LANGS)
    name = game.title()
    in_catalogue = reason_kinds(f"{name}: facts", f"{name}: what speaks", f"{name}: a move with")
    assert {kind.removesuffix("-you") for kind in in_catalogue} == set(CHECKS[game].CLAIMS) - {"only-move"}
    assert set(CHECKS[game].CLAIMS) - set(checked) <= {"only-move"}
