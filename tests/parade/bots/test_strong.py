from pathlib import Path
from random import Random

import numpy as np
import pytest

from hanpan import DEALER, Unreadable
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.coach.board import board
from hanpan.games import GAMES
from hanpan.parade import DECK, PARADE, Card, Deal, Keep, Play, cards
from hanpan.parade.bots import training
from hanpan.parade.bots.convert import knowledge
from hanpan.parade.bots.kernel import new_game
from hanpan.parade.bots.probes import share_against_casual
from hanpan.parade.bots.search import try_moves
from hanpan.parade.bots.weights import load_weights, shipped_network
from hanpan.parade.bots.worlds import CASUAL
from hanpan.parade.rules.position import position
from tests.support.parade import to_card


def move(level, state):
    return make_bot("parade", level, Random(0)).act(state.view(0), state.legal(0))


def test_casual_takes_the_fewest_points_then_the_fewest_cards_then_plays_low():
    rivals = ["y1 y2 y3 y4 y5"]
    assert move("casual", position(["r2 g2 b9 b10 k0", *rivals], "r9 g3 p8 p9")) == Play(Card("k0"))
    assert move("casual", position(["r2 g2 b9 b10 k1", *rivals], "p0 g3 p8 p9")) == Play(Card("b9"))


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_the_last_choice_takes_a_majority_away_from_the_leader(level):
    # Casual would keep the zeros and lose by 8 to 10. Two more reds turn the leader's 3 points into 27.
    hands = ["r1 r2 g0 b0", "y0 p0 y1 p1", "k0 k1 k2 k3"]
    collections = ["r0 r3 k5", "r8 r9 r10", "k8 k9 y10 p10 y9 p9 g9 b9"]
    state = position(hands, "g5", collections=collections, last_turns=0)
    assert move(level, state) == Keep(cards("r1 r2"))


@pytest.mark.parametrize(("players", "lead"), training.TABLES)
def test_strong_wins_far_more_than_its_share_at_every_table(players, lead):
    rng, wins, games = Random(players), 0, 20
    bots = [make_bot("parade", level, rng) for level in ["strong"] + ["casual"] * (players - 1)]
    for _ in range(games):
        state = PARADE.start(players, two_player_lead=lead)
        list(play_out(PARADE, state, bots, rng))
        wins += 0 in state.winners
    assert wins / games > 1 / players
    # Without search, thousands of games are cheap enough to tell good weights from damaged ones.
    game = new_game(players, 0, lead)
    assert share_against_casual(shipped_network(players, lead), game, 1000) > 1 / players + 0.1


def test_worlds_hold_exactly_the_cards_that_the_seat_has_not_seen():
    rng, state = Random(4), PARADE.start(3)
    for _ in play_out(PARADE, state, [make_bot("parade", "casual")] * 3, rng):
        if state.over:
            break
        seat = state.waiting[0]
        view = state.view(seat)
        known = knowledge(view, 0)
        try_moves(shipped_network(3, True), known, np.array([0]), 1, 1, np.zeros(6))
        world = known.world
        hands = [list(map(to_card, world.hands[each][:size])) for each, size in enumerate(view.counts)]
        assert tuple(hands[seat]) == view.hand
        hidden = [card for each, hand in enumerate(hands) if each != seat for card in hand]
        hidden += map(to_card, world.pile[: view.pile])
        assert sorted(hidden) == sorted(map(to_card, known.unseen[: known.unseen_size]))


def test_a_seat_that_took_cards_is_thought_to_hold_no_free_play():
    hands, line = (cards("r1 r2 r3 r4 r5"), cards("y0 y1 y2 y3 y4")), cards("r9 r10 g0 g1 b9 b10")
    pile = tuple(card for card in DECK if card not in (*hands[0], *hands[1], *line))
    state = PARADE.start(2)
    state.apply(DEALER, Deal(hands, line, pile, 0))
    state.apply(0, Play(Card("r5")))  # it takes the red 9, where any 6 or more would have taken nothing
    known = knowledge(state.view(1), 0)
    odds = {to_card(code): known.odds[0][CASUAL][code] for code in known.unseen[: known.unseen_size]}
    assert odds["r1"] > 5 * odds["k8"]


def test_a_ruinous_move_comes_last_on_the_board():
    state = position(["r0 g10 b10 k9 p9", "y1 y2 y3 y4 y5", "k1 k2 k3 k4 k5"], "r9 g3 r10 y8 b7")
    state._collections[1] = cards("r1 r2 r3 r4 r5 r6")
    state._pile = [card for card in state._pile if card not in state._collections[1]]
    moves = board(GAMES["parade"].coach(), state.view(0), state.legal(0)).moves
    assert (len(moves), moves[-1].move.cards) == (5, ("r0",))
    assert all(0 < each.figures.value < 100 for each in moves)


def test_a_rival_who_plays_as_casual_does_is_taken_for_casual():
    rng, casual, strong = Random(5), 0, 0
    for _ in range(6):
        state = PARADE.start(3)
        for _ in play_out(
            PARADE, state, [make_bot("parade", level, rng) for level in ("random", "casual", "strong")], rng
        ):
            if state.view(0).pile < 20:
                break
        skilled = knowledge(state.view(0), 0).skilled
        casual, strong = casual + skilled[1] / 6, strong + skilled[2] / 6
    assert casual < 0.5 < strong


def test_the_first_weights_load_and_play_as_well_as_they_did():
    networks, _ = load_weights(Path(__file__).parents[2] / "samples" / "parade-weights-1.safetensors")
    assert len(networks) == len(training.TABLES)
    assert share_against_casual(networks["4"], new_game(4, 0), 1000) > 0.46


def test_training_learns_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "TABLES", ((2, True), (2, False)))

    def stop_in_the_second_table(games):
        if games > 5000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training.train(tmp_path, 10_000, 0, stop_in_the_second_table)
    reports = []
    training.train(tmp_path, 10_000, 0, reports.append)
    assert (reports[0], reports[-1]) == (5050, 10_000)
    networks, _ = load_weights(tmp_path / "weights.safetensors")
    assert share_against_casual(networks["2"], new_game(2, 0), 1000) > 0.55
    with pytest.raises(Unreadable, match="other_parade_run"):
        training.train(tmp_path, 10_000, 1, reports.append)
