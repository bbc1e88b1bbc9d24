"""Seeded random play, and the reshuffle of the leak test."""

import copy
import random

from hanpan import DEALER, Move, Record, parade, tichu


def random_moves(game, state, rng, rounds=1, calls=True):
    """Yields each move before it is made. Seats also act unasked, now and then.

    Random calls mostly fail, so a match with them never ends.
    """
    while not state.over and len(state.points) < rounds:
        seat = rng.choice(state.waiting)
        other = rng.randrange(state.players)
        if other not in state.waiting and rng.random() < 0.1 and state.legal(other):
            seat = other
        action = game.dealer_move(state, rng) if seat == DEALER else rng.choice(state.legal(seat))
        if calls or not action.do.startswith("call"):
            yield seat, action
            state.apply(seat, action)


def random_record(game, seed, players=None, rounds=1, calls=True, **options):
    state = game.start(players, **options)
    moves = [Move(*move) for move in random_moves(game, state, random.Random(seed), rounds, calls)]
    return Record(game, state.players, options, moves)


def reshuffled(state, seat, rng):
    """A copy of `state` in which all that `seat` cannot know lies differently. `None` is a spectator."""
    twin = copy.deepcopy(state)
    (_reshuffle_tichu if isinstance(state, tichu.TichuState) else _reshuffle_parade)(twin, seat, rng)
    return twin


def _redeal(groups, rng):
    pool = [card for group in groups for card in group]
    rng.shuffle(pool)
    return [tuple(pool.pop() for _ in group) for group in groups]


def _reshuffle_tichu(state, seat, rng):
    round = state.round
    others = [other for other in range(4) if other != seat]
    exchanging = round.phase == "exchange"
    known = set() if seat is None else set(round.given[seat])
    if not exchanging and round.phase != "grand":
        known.add(tichu.MAHJONG)  # its holder had to lead
    groups = [[card for card in round.hands[other] if card not in known] for other in others]
    groups += round.undealt + [round.given[other] if exchanging else () for other in others]
    dealt = _redeal(groups, rng)
    for other in others:
        kept = [card for card in round.hands[other] if card in known]
        round.hands[other] = tichu.by_rank([*kept, *dealt.pop(0)])
    round.undealt, given = dealt[:4], dealt[4:]
    for other, cards in zip(others, given, strict=True):
        if exchanging:
            round.given[other] = cards
        elif round.given[other]:
            round.given[other] = round.received[other] = tuple(rng.sample(tichu.DECK, 3))


def _reshuffle_parade(state, seat, rng):
    others = [other for other in range(state.players) if other != seat]
    *hands, pile = _redeal([*(state._hands[other] for other in others), state._pile], rng)
    state._pile = list(pile)
    for other, hand in zip(others, hands, strict=True):
        state._hands[other] = tuple(sorted(hand, key=parade.DECK.index))
        if state._kept[other] and not state.over:
            state._kept[other] = tuple(rng.sample(hand, 2))
