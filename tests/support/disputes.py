"""Positions from played rounds, each with what a real table allows in it.

`python -m tests.support.disputes` prints them as JSON, for the referee page's test.
"""

import json
import random
from collections import Counter
from dataclasses import replace

from hanpan import DEALER
from hanpan.tichu import DOG, MAHJONG, PHOENIX, TICHU, Exchange, Pass, Play, by_rank
from hanpan.tichu.rules.combinations import readings
from hanpan.tichu.rules.moves import bombs, holds_bomb, plays

ROUNDS = 300
MOST_OF_A_KIND = 300


def disputes():
    rng, found = random.Random(10), Counter()
    for _ in range(ROUNDS):
        state = TICHU.start()
        while not state.points:
            seat = state.waiting[0]
            if state.round.on_turn(seat) and found[kind := _kind(state.round, seat)] < MOST_OF_A_KIND:
                found[kind] += 1
                yield _dispute(kind, state, seat, rng)
            state.apply(seat, _move(state, seat, rng))


def _move(state, seat, rng):
    """At random, but fond of what tables argue about: bombs, lasting wishes, the Dog and the Phoenix."""
    round = state.round
    if seat == DEALER:
        deals = (TICHU.dealer_move(state, rng) for _ in range(6))
        return max(deals, key=lambda deal: sum(map(holds_bomb, map(by_rank, getattr(deal, "hands", ())))))
    hand, legal = round.hands[seat], state.legal(seat)
    saved = {card for bomb in bombs(hand, None) for card in bomb.cards}
    if state.phase == "exchange":
        return Exchange(tuple(sorted(hand, key=lambda card: (card in saved, rng.random()))[:3]))
    if state.phase != "play":
        return rng.choice(legal)
    left = Counter(card.rank for each in round.hands for card in each)
    if len(hand) > 9 and rng.random() < 0.8:
        saved |= {MAHJONG, DOG, PHOENIX}
    liked = [each for each in legal if each.do != "play" or saved.isdisjoint(each.cards)] or legal
    if rng.random() < (0.9 if round.wish else 0 if round.top else 0.2):
        liked = [each for each in legal if each in (Play((DOG,)), Play((PHOENIX,)))] or liked
    move = rng.choice(liked)
    if move.do == "play" and move.wish and rng.random() < 0.5:
        return replace(move, wish=min(range(2, 15), key=lambda rank: left[rank] or 5))
    return move


def _wished(round):
    """The rank that was wished for in this round, whether or not it has been played since."""
    if round.wish or any(MAHJONG in hand for hand in round.hands):
        return round.wish
    return next((event.rank for event in round.log if event.kind == "wish_met"), None)


def _after_the_dog(round):
    last = next((event for event in reversed(round.log) if event.kind == "played"), None)
    return bool(last) and last.combination.kind == "dog"


def _kind(round, seat):
    top, hand, wish = round.top, round.hands[seat], round.wish
    if not top:
        return ("the Dog" if _after_the_dog(round) else "a lead") + (", wish open" if wish else "")
    if top.cards == (PHOENIX,):
        return ("a led Phoenix" if len(round.trick) == 1 else "a Phoenix on a card") + (
            ", wish open" if wish else ""
        )
    if PHOENIX in top.cards and len(readings(top.cards)) == 2:
        return "two readings on top"
    if wish:
        if top.holds(wish):
            return "the Mah Jong's own play holds the wish"
        return "wish open, a bomb in hand" if bombs(hand, top) else "wish open"
    wished = _wished(round)
    holding = [played for played in round.trick if wished and _meets(played.combination, wished)]
    if holding:
        return "wish met on top" if holding[-1] is round.trick[-1] else "wish met under the top"
    return "wish met in an earlier trick" if wished else "no wish"


def _meets(combination, wish):
    return combination.holds(wish) and MAHJONG not in combination.cards


def _dispute(kind, state, seat, rng):
    round = state.round
    hand, top = round.hands[seat], round.top
    legal = [action for action in state.legal(seat) if action.do == "play"]
    trick = [(played.combination.cards, played.combination.phoenix) for played in round.trick]
    tries = [rng.choice(plays(hand, None, None)).cards, tuple(rng.sample(hand, min(len(hand), 2)))]
    tries += [action.cards for action in rng.sample(legal, min(len(legal), 1))]
    tries += [bomb.cards for bomb in bombs(hand, None)[:1]]
    wish = round.wish
    meeting = [action for action in legal if any(card.rank == wish for card in action.cards)]
    other = (seat + 1) % 4
    cutting_in = [bomb.cards for bomb in bombs(round.hands[other], None)[:1]] or [round.hands[other][:1]]
    return {
        "kind": kind,
        "hand": hand,
        "trick": [(("dog",), None)] if not top and _after_the_dog(round) else trick,
        "wished": _wished(round),
        "open": bool(wish),
        "may_pass": not state.check(seat, Pass()),
        "must_meet": bool(meeting),
        "must_bomb": bool(meeting) and all(readings(each.cards, top)[0].kind == "bomb" for each in meeting),
        "may_bomb_instead": bool(meeting)
        and any(
            not bomb.holds(wish) and not state.check(seat, Play(bomb.cards)) for bomb in bombs(hand, None)
        ),
        "tries": [(cards, not state.check(seat, Play(cards))) for cards in tries],
        "other_hand": round.hands[other],
        "other_tries": [(cards, not state.check(other, Play(cards))) for cards in cutting_in if cards],
    }


if __name__ == "__main__":
    print(json.dumps(list(disputes())))
