"""The compiled module against the plain rules."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from hanpan.core.game import DEALER
from hanpan.tichu import (
    TICHU,
    CallGrand,
    CallTichu,
    Collect,
    Deal,
    Gift,
    NoGrand,
    Pass,
    Play,
    cards,
    readings,
)
from hanpan.tichu.bots.arrays import blank_rounds
from hanpan.tichu.bots.bench import random_scores
from hanpan.tichu.bots.convert import CARDS, to_bits, to_cards, to_exchange, to_move, to_play
from hanpan.tichu.bots.kernel import round as kernel
from hanpan.tichu.bots.kernel.batch import deal_all
from hanpan.tichu.bots.kernel.cards import DECK, MAHJONG, kind_of, rank_of, tally
from hanpan.tichu.bots.kernel.plays import MAX_MOVES, MoveList
from hanpan.tichu.bots.probes import legal_moves, make_move
from hanpan.tichu.rules.moves import plays


def kernel_moves(games):
    moves = MoveList()
    return moves[: legal_moves(games, moves)[0]]


def without_suits(moves):
    """The plain rules list the same bomb once for each suit that makes it, so this is a set."""
    return {(kind_of(move), rank_of(move), tally(move & DECK), move & 15) for move in moves}


def plain_moves(state, seat):
    top = state.view(seat).top
    legal = [action for action in state.legal(seat) if isinstance(action, Play)]
    return [
        to_move(each) for play in legal for each in readings(play.cards, top) if each.phoenix == play.phoenix
    ]


def turn_moves(hand, top=0, wish=0):
    games = blank_rounds(1)
    games["hands"][0, 0], games["top"], games["wish"], games["phase"] = to_bits(hand), top, wish, kernel.TURN
    return kernel_moves(games)


def rich_deck(rng):
    """Often nearly sorted, by rank or by suit, so that hands are full of bombs and runs."""
    order = rng.choice(
        [lambda card: 0, lambda card: card.rank, lambda card: 15 * "rgbs".find(card.suit) + card.rank]
    )
    return sorted(CARDS, key=lambda card: rng.gauss(order(card), 4) if card.suit else rng.uniform(0, 14))


def play_both(rng, seen):
    """One round, made move by move in the kernel and the plain rules, which must agree at each."""
    games, state, deck = blank_rounds(1), TICHU.start(), rich_deck(rng)
    deal_all(games, MoveList())
    game, hands = games[0], [deck[start : start + 14] for start in range(0, 56, 14)]
    game["hands"], game["undealt"] = (
        [to_bits(hand[:8]) for hand in hands],
        [to_bits(hand[8:]) for hand in hands],
    )
    state.apply(DEALER, Deal(tuple(map(tuple, hands))))
    gives = []
    while (phase := int(game["phase"])) != kernel.OVER:
        seat, moves = int(game["actor"]), kernel_moves(games)
        if state.phase == "collect" and phase != kernel.OFFER:
            state.apply(DEALER, Collect())
        if phase in (kernel.TURN, kernel.OFFER):
            check_plays(state, game, moves)
            may_call = legal_moves(games, MoveList())[1]
            assert may_call == (CallTichu() in state.legal(seat))
            if may_call and rng.random() < 0.1:
                game["calls"][seat] = 100
                state.apply(seat, CallTichu())
        move = 0 if phase in (kernel.GRAND, kernel.OFFER) and rng.random() < 0.7 else rng.choice(moves)
        seen[phase, bool(move)] += 1
        make_move(games, move)
        if phase == kernel.GRAND:
            state.apply(seat, CallGrand() if move else NoGrand())
        elif phase == kernel.GIVE:
            gives.append(move)
            if len(gives) % 3 == 0:
                state.apply(seat, to_exchange(gives[-3:]))
        elif phase == kernel.GIFT:
            assert sorted(moves) == sorted(each.to for each in state.legal(seat) if isinstance(each, Gift))
            state.apply(seat, Gift(move))
        elif move:
            wish = 0
            if game["phase"] == kernel.WISH:
                assert move & MAHJONG
                wish = rng.choice(kernel_moves(games))
                make_move(games, wish)
            state.apply(seat, to_play(move, wish or None))
            if state.phase == "play":
                bombers = {
                    each for each in range(4) if each not in state.waiting and plain_moves(state, each)
                }
                assert all(game["offers"] >> each & 1 for each in bombers)
        elif phase == kernel.TURN:
            state.apply(seat, Pass())
    assert state.points == [tuple(game["score"])]


def check_plays(state, game, moves):
    seat = int(game["actor"])
    assert len(moves) == len(without_suits(moves))
    assert without_suits(filter(None, moves)) == without_suits(plain_moves(state, seat))
    if game["phase"] == kernel.TURN:
        assert state.waiting == (seat,)
        assert (0 in moves) == (Pass() in state.legal(seat))


def test_whole_rounds_have_the_same_moves_and_scores():
    rng, seen = Random(1), Counter()
    for _ in range(150):
        play_both(rng, seen)
    assert min(seen[phase, True] for phase in (kernel.GRAND, kernel.OFFER, kernel.GIFT)) > 20


def test_any_hand_has_the_same_plays_on_any_top():
    rng = Random(2)
    for _ in range(1500):
        deck = rich_deck(rng)
        hand, other = (deck[:28:2], deck[1:28:2]) if rng.random() < 0.5 else (deck[:14], deck[14:28])
        top = rng.choice([None, *(play for play in plays(other) if play.kind != "dog")])
        wish = rng.choice([None, rng.randint(2, 14)])
        moves = [move for move in turn_moves(hand, to_move(top) if top else 0, wish or 0) if move]
        assert without_suits(moves) == without_suits(map(to_move, plays(hand, top, wish)))
        assert all(move in map(to_move, readings(to_cards(move), top)) for move in moves)


@pytest.mark.parametrize(
    "hand",
    ["2r 3r 4r 5r 6r 7r 8r 9r Tr Jr Qr Kr Ar phoenix", "mahjong 2r 3g 4r 5r 6r 7r 8r 9r Tr Jr Qr Kr phoenix"],
)
def test_the_richest_hands_fit_the_move_list(hand):
    assert 300 < len(turn_moves(cards(hand))) < MAX_MOVES


def test_suits_are_chosen_to_keep_a_bomb_whole():
    bomb = to_bits(cards("4r 5r 6r 7r 8r"))
    sixes = [move for move in turn_moves(cards("4r 5r 6r 7r 8r 6g 6b")) if tally(move) in (1 << 20, 2 << 20)]
    assert len(sixes) == 2
    assert not any(move & bomb for move in sixes)


def test_random_rounds_are_whole_and_follow_their_seed():
    scores = random_scores(2000, seed=3)
    assert set(np.reshape(scores, (-1, 2)).sum(axis=1)) == {100, 200}
    assert random_scores(2000, seed=3) == scores != random_scores(2000, seed=4)


def test_deals_are_even():
    games = blank_rounds(8000, seed=5)
    deal_all(games, MoveList())
    assert ((games["hands"] | games["undealt"]).sum(axis=1) == DECK).all()
    shares = (games["hands"][:, :, None] >> np.arange(56) & 1).mean(axis=0)
    assert np.abs(shares - 8 / 56).max() < 0.02
