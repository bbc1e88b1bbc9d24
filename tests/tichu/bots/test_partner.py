"""Moves that would hurt a partner are not made, on many sampled positions."""

from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.tichu import DECK, TICHU, CallGrand, CallTichu, NoGrand, Pass, Play, by_rank
from hanpan.tichu.rules.moves import bombs
from hanpan.tichu.rules.position import position

LEVELS = pytest.mark.parametrize(("level", "samples"), [("strong", 200), ("expert", 10)])
SUITED = [card for card in DECK if card.suit]


def act(level, state, seat):
    return make_bot("tichu", level, Random(0)).act(state.view(seat), state.legal(seat))


def table(hands, **details):
    return position([" ".join(hand) for hand in hands], **details)


@LEVELS
def test_a_partner_who_called_gets_the_best_card(level, samples):
    rng = Random(1)
    for _ in range(samples):
        state, grand = TICHU.start(), rng.random() < 0.5
        state.apply(DEALER, TICHU.dealer_move(state, rng))
        for seat in range(4):
            state.apply(seat, CallGrand() if seat == 2 and grand else NoGrand())
        if not grand:
            state.apply(2, CallTichu())
        hand = state.view(0).hand
        in_bombs = {card for bomb in bombs(hand) for card in bomb.cards}
        best = by_rank(set(hand) - in_bombs)[-1]
        assert act(level, state, 0).cards[1].rank >= min(best.rank, 15)


@LEVELS
def test_it_does_not_go_out_ahead_of_a_partner_who_called(level, samples):
    rng = Random(2)
    for _ in range(samples):
        deck, partners = rng.sample(SUITED, 40), rng.randint(1, 8)
        low, high = by_rank(deck[:2])
        if low.rank == high.rank:
            continue
        hands = [
            [high],
            deck[2 : 2 + rng.randint(partners, 12)],
            deck[14 : 14 + partners],
            [low, *deck[28:40]],
        ]
        state = table(hands, leader=3, calls=(0, 0, rng.choice([100, 200]), 0))
        state.apply(3, Play((low,)))
        assert act(level, state, 0) == Pass()


@LEVELS
def test_it_does_not_bomb_a_partners_trick_for_nothing(level, samples):
    rng = Random(3)
    for _ in range(samples):
        rank, *lone = rng.sample(range(2, 15), 4)
        mine = [card for card in SUITED if card.rank == rank or (card.rank in lone and card.suit == "r")]
        deck = rng.sample([card for card in DECK if card not in mine and card != "dog"], 39)
        hands = [mine, *(deck[start : start + rng.randint(2, 13)] for start in (0, 13, 26))]
        state, bot = table(hands, leader=2), make_bot("tichu", level, rng)
        state.apply(2, Play((hands[2][0],)))
        for seat in (3, 0, 1, None):
            ask = bot.act if seat == 0 else bot.interrupt
            move = ask(state.view(0), state.legal(0))
            assert not isinstance(move, Play) or len(move.cards) == 1
            if seat is not None:
                state.apply(seat, Pass())


def test_it_never_calls_over_its_partners_call(positions):
    called = [(state, seat) for state, seat in positions if state.view(seat).calls[(seat + 2) % 4]]
    assert len(called) > 30
    assert not any(isinstance(act("strong", state, seat), CallTichu | CallGrand) for state, seat in called)
