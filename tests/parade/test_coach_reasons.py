"""Each kind of reason, held against what the rules make of both moves on the real table."""

import copy
from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from hanpan import DEALER
from hanpan.core.words import LANGS
from hanpan.parade import PARADE, Card, Keep, leavers, score
from hanpan.parade.coach.reasons import CONTRASTS, Outcome, plain_fact
from tests.support.coach import reason_kinds
from tests.support.play import random_moves

KEPT = 20


class After:
    def __init__(self, state, seat, move):
        self.seat, self.hand = (
            seat,
            [card for card in state._hands[seat] if card != getattr(move, "card", None)],
        )
        self.unseen = state._pile + [
            c for each, hand in enumerate(state._hands) if each != seat for c in hand
        ]
        before, state = state.view(seat), copy.deepcopy(state)
        if isinstance(move, Keep):  # as the player sees it: before the others show theirs
            state._collections[seat] += move.cards
        else:
            state.apply(seat, move)
        self.before, self.view, self.mine = before, state.view(seat), state._collections[seat]
        self.score = score(state._collections, before.two_player_lead)
        self.taken = len(self.mine) - len(before.collections[seat])
        self.added = self.score.totals[seat] - before.score.totals[seat]
        self.ends = before.last_turns is None and len(self.colours) == 6
        self.free = sum(not leavers(self.view.line, card) for card in self.unseen)

    @property
    def colours(self):
        return {card.colour for card in self.mine}

    def colour(self, said):
        return next(each for each in self.score.colours if each.colour == said.colour)

    def lowest_pair(self):
        return min(one.value + other.value for one, other in combinations(self.hand, 2))


def saves(move, other, said):
    return said.card in move.hand and said.card not in other.hand


CLAIMS = {
    "majority": lambda move, other, said: (
        move.seat in set(move.colour(said).majority) - set(other.colour(said).majority)
        and move.colour(said).points[move.seat] == said.points
        and sum(card.value for card in move.mine if card.colour == said.colour) == said.instead
    ),
    "breaks-majority": lambda move, other, said: (
        said.seat in set(other.colour(said).majority) - set(move.colour(said).majority)
        and move.colour(said).points[said.seat] - other.colour(said).points[said.seat] == said.points
    ),
    "ends-ahead": lambda move, other, said: (
        move.ends and move.view.last_turns and move.score.places.count(1) == move.score.places[move.seat] == 1
    ),
    "avoids-sixth": lambda move, other, said: (
        other.ends and not move.ends and other.score.places[move.seat] == said.place > 1
    ),
    "takes-nothing": lambda move, other, said: move.taken == 0,
    "takes-nothing-instead": lambda move, other, said: move.taken == 0 < other.added == said.instead,
    "costs-less": lambda move, other, said: move.added == said.points < said.instead == other.added,
    "lowers-score": lambda move, other, said: (
        move.added < 0
        and move.score.totals[move.seat] == said.points < said.instead == other.score.totals[move.seat]
    ),
    "keeps-low": lambda move, other, said: (
        len(move.view.hand) == 4 and move.lowest_pair() == said.points < said.instead == other.lowest_pair()
    ),
    "builds-majority": lambda move, other, said: (
        move.colour(said).points[move.seat] == move.colour(said).counts[move.seat] == said.count
        and move.seat in move.colour(said).majority
    ),
    "keeps-zero": lambda move, other, said: saves(move, other, said) and Card(said.card).value == 0,
    "keeps-high": lambda move, other, said: saves(move, other, said) and Card(said.card).value == said.count,
    "squeezes": lambda move, other, said: (
        move.view.waiting == (said.seat,) and move.free == said.count < said.instead == other.free
    ),
    "fewer-colours": lambda move, other, said: (
        len(move.colours) == said.count < said.instead == len(other.colours)
    ),
    "score-after": lambda move, other, said: (
        (move.taken, move.score.totals[move.seat]) == (said.count, said.points)
    ),
}


@cache
def samples():
    rng, found = Random(6), defaultdict(list)
    for players in [2, 3, 4, 5, 6] * 5:
        state = PARADE.start(players)
        for seat, _ in random_moves(PARADE, state, rng):
            if seat == DEALER:
                continue
            moves = rng.sample(state.legal(seat), 2)
            move, other = (Outcome(state.view(seat), each) for each in moves)
            for why in filter(None, [plain_fact(move), *(contrast(move, other) for contrast in CONTRASTS)]):
                if len(kept := found[why.id.removeprefix("why-")]) < KEPT:
                    kept.append((why, *(After(state, seat, each) for each in moves)))
    return found


def test_every_kind_of_reason_has_a_claim_to_check():
    # The tests of the advisers check the chances.
    assert reason_kinds("Parade") == {*CLAIMS, "chances"}


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_reason_is_true_and_can_be_said(kind):
    assert samples()[kind]
    for why, move, other in samples()[kind]:
        assert CLAIMS[kind](move, other, SimpleNamespace(**why.params)), (why, move.before)
        assert all(why.spoken(lang, "ABCDEF").endswith(".") for lang in LANGS)
