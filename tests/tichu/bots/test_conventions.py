"""The signals that people agree on, and what a player can ask of a bot partner."""

from collections import Counter
from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.core.bot import PartnerStyle
from hanpan.games import GAMES
from hanpan.tichu import MAHJONG, TICHU, CallGrand, CallTichu, NoGrand, Play
from hanpan.tichu.rules.moves import bombs


def partner(level, **style):
    return GAMES["tichu"].as_partner(make_bot("tichu", level, Random(0)), PartnerStyle(**style))


def exchanges(bot, deals):
    """Each deal's hand, and what the bot gives from it."""
    rng = Random(5)
    for _ in range(deals):
        state = TICHU.start()
        state.apply(DEALER, TICHU.dealer_move(state, rng))
        for seat in range(4):
            state.apply(seat, NoGrand())
        yield state.view(0).hand, bot.act(state.view(0), state.legal(0)).cards


def is_weak(hand):
    return sum(card.rank >= 14 for card in hand) <= 1 and not list(bombs(hand))


def keeps_the_rule(for_next, for_previous):
    after, before = for_next.rank, for_previous.rank
    if after % 2 != before % 2:
        return before % 2 == 0
    return before >= after if before % 2 else before <= after


@pytest.mark.parametrize(
    ("level", "deals"), [("beginner", 60), ("casual", 60), ("strong", 200), ("expert", 3)]
)
def test_the_exchange_follows_the_conventions(level, deals):
    for hand, (for_next, for_partner, for_previous) in exchanges(partner(level), deals):
        assert not is_weak(hand) or for_partner.rank == hand[-1].rank
        assert not (for_next.suit and for_previous.suit) or keeps_the_rule(for_next, for_previous)


def test_strong_can_be_told_not_to_follow_them():
    free = [given for _, given in exchanges(partner("strong", conventions=False), 60)]
    assert any(not keeps_the_rule(given[0], given[2]) for given in free if given[0].suit and given[2].suit)


def test_the_wish_is_the_rank_given_to_the_next_seat():
    rng, wishes = Random(6), 0
    for _ in range(25):
        state = TICHU.start()
        for move in play_out(TICHU, state, [partner("strong")] * 4, rng, rounds=1):
            if isinstance(move.action, Play):
                view = state.view(move.seat)
                if move.action.cards == (MAHJONG,) and view.given[0].suit and not any(view.calls):
                    assert move.action.wish == view.given[0].rank
                    wishes += 1
                break
    assert wishes > 3


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_bold_partner_calls_more_and_a_careful_one_less(level):
    rng, calls = Random(7), Counter()
    for _ in range(50):
        state = TICHU.start()
        for move in play_out(TICHU, state, [partner(level, calls="careful")] * 4, rng, rounds=1):
            for seat in set(state.waiting[:1]) - {DEALER}:
                for style in ("careful", "usual", "bold"):
                    action = partner(level, calls=style).act(state.view(seat), state.legal(seat))
                    calls[style] += isinstance(action, CallGrand | CallTichu)
            if isinstance(move.action, Play):
                break
    assert calls["careful"] < calls["usual"] < calls["bold"]
