"""Each kind of reason, held against what the rules make of both moves on the real table."""

import copy
import re
from collections import defaultdict
from functools import cache
from itertools import combinations, islice, permutations
from random import Random
from types import SimpleNamespace

import pytest

from hanpan import DEALER
from hanpan.core.words import LANGS
from hanpan.parade import DECK, PARADE, Card, Keep, leavers, score
from hanpan.parade.coach.outcome import Outcome
from hanpan.parade.coach.reasons import contrasts, reasons_over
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
        self.total, self.card = self.score.totals[seat], getattr(move, "card", None)
        self.face = sum(card.value for card in set(self.mine) - set(before.collections[seat]))
        self.ways_out = sum(not leavers(self.view.line, card) for card in self.hand)

    @property
    def colours(self):
        return {card.colour for card in self.mine}

    def colour(self, said):
        return next(each for each in self.score.colours if each.colour == said.colour)

    def best_finish(self):
        def total(pair):
            collections = list(self.view.collections)
            collections[self.seat] += pair
            return score(collections).totals[self.seat]

        return min(map(total, combinations(self.hand, 2)))

    def next_cost(self):
        return min(sum(each.value for each in leavers(self.view.line, card)) for card in self.hand)

    def squeeze(self):
        """By dealing hands."""
        rng, costly = Random(0), [bool(leavers(self.view.line, card)) for card in self.unseen]
        return sum(all(rng.sample(costly, 5)) for _ in range(600)) / 6

    def cost(self, card):
        return sum(each.value for each in leavers(self.view.line, card))

    def toll(self):
        """By dealing hands."""
        rng, costs = Random(0), [self.cost(card) for card in self.unseen]
        return sum(min(rng.sample(costs, 5)) for _ in range(600)) / 600

    def in_line(self, colour):
        return sum(card.colour == colour for card in self.view.line)

    def may_lose(self, said):
        """If the best rival got every other card of the colour, or at the end kept two more."""
        counts = self.colour(said).counts
        more = 11 - sum(counts) if self.card else min(2, sum(c.colour == said.colour for c in self.unseen))
        return self.best_rival(said) + more > counts[self.seat] - 2 * (len(counts) == 2)

    def best_rival(self, said):
        return max(count for seat, count in enumerate(self.colour(said).counts) if seat != self.seat)


def saves(move, other, said):
    return said.card in move.hand and said.card == other.card


def totals(move, other, said):
    return move.total == said.points < said.instead == other.total


def adds_to_colour(move, other, said):
    counts = [each.colour(said).counts[move.seat] for each in (move, other)]
    return said.count == counts[0] > counts[1] and said.instead == move.best_rival(said)


def builds(move, other, said):
    has_it = move.seat in move.colour(said).majority
    return has_it and adds_to_colour(move, other, said) and other.colour(said).counts[move.seat] == said.fewer


def colours_held(after):
    return len({card.colour for card in after.hand})


CLAIMS = {
    "costs-more-now": lambda move, other, said: move.total - other.total == said.points > 0,
    "ends-ahead": lambda move, other, said: (
        move.ends and move.view.last_turns and move.score.places.count(1) == move.score.places[move.seat] == 1
    ),
    "avoids-sixth": lambda move, other, said: (
        other.ends and not move.view.last_turns and other.score.places[move.seat] == said.place > 1
    ),
    "leads-colour": lambda move, other, said: (
        move.seat in set(move.colour(said).majority) - set(other.colour(said).majority)
        and move.colour(said).points[move.seat] == said.count
        and not (
            move.card and len(move.view.hand) == 4
        )  # after a last play, the cards that are kept may win it too
        and sum(card.value for card in move.mine if card.colour == said.colour) == said.instead
    ),
    "unseats": lambda move, other, said: (
        said.seat in set(other.colour(said).majority) - set(move.colour(said).majority)
        and move.colour(said).points[said.seat] - other.colour(said).points[said.seat] == said.points > 0
        and said.points >= move.total - other.total
    ),
    "firms-majority": lambda move, other, said: (
        adds_to_colour(move, other, said)
        and move.seat in set(move.colour(said).majority) - set(other.colour(said).majority)
    ),
    "safer-majority": lambda move, other, said: (
        builds(move, other, said)
        and other.may_lose(said)
        and other.colour(said).face_points[other.seat] - other.colour(said).points[other.seat] == said.points
    ),
    "cheap-colour": lambda move, other, said: (
        builds(move, other, said)
        and move.before.last_turns is None
        and any(c.colour == said.colour and c.value >= 6 for c in (*move.unseen, *move.hand, *move.view.line))
    ),
    "nears-majority": lambda move, other, said: (
        adds_to_colour(move, other, said) and move.seat not in move.colour(said).majority
    ),
    "free-instead": lambda move, other, said: (
        move.taken == 0 and (other.card, other.taken, other.added) == (said.card, said.count, said.points)
    ),
    "cheaper-card": lambda move, other, said: totals(move, other, said) and other.card == said.card,
    "cheaper-pair": totals,
    "better-finish": lambda move, other, said: (
        len(move.view.hand) == 4 and move.best_finish() == said.points < said.instead == other.best_finish()
    ),
    "less-at-risk": lambda move, other, said: move.face == said.points < said.instead == other.face,
    "easier-next-turn": lambda move, other, said: (
        move.next_cost() == said.points < said.instead == other.next_cost()
        and said.instead - said.points > max(move.total - other.total, move.face - other.face)
    ),
    "guards-majority": lambda move, other, said: (
        other.card.colour == said.colour != move.card.colour
        and other.colour(said).counts[other.seat]
        == sum(card.colour == said.colour for card in move.before.collections[move.seat])
        and other.seat in other.colour(said).majority
        and move.before.last_turns is None
        and other.may_lose(said)
        and other.colour(said).counts[other.seat] - other.best_rival(said) <= 1
        and other.colour(said).face_points[other.seat] - other.colour(said).points[other.seat] == said.points
    ),
    "low-for-the-end": lambda move, other, said: (
        saves(move, other, said) and other.card.value < move.card.value and move.view.pile < 12
    ),
    "keeps-high": lambda move, other, said: (
        saves(move, other, said)
        and Card(said.card).value == said.count > move.card.value
        and (move.total <= other.total or all(card.value <= said.count for card in move.hand))
    ),
    "keeps-narrow": lambda move, other, said: (
        saves(move, other, said)
        and move.card.value > said.count + 2
        and all(card.colour == said.colour or card.value <= said.count for card in leavers(DECK, other.card))
    ),
    "squeezes-next": lambda move, other, said: (
        move.view.waiting == (said.seat,)
        and said.chance > said.instead
        and (move.squeeze(), other.squeeze()) == pytest.approx((said.chance, said.instead), abs=7)
    ),
    "more-ways-out": lambda move, other, said: move.ways_out == said.count > said.instead == other.ways_out,
    "own-colour": lambda move, other, said: (
        move.card.colour == said.colour
        and move.seat in move.colour(said).majority
        and move.seat not in move.colour(other.card).majority
    ),
    "cheap-now": lambda move, other, said: (
        saves(move, other, said)
        and other.cost(move.card) == said.points > max(move.face, said.instead)
        and move.cost(other.card) == said.instead
    ),
    "dearer-line": lambda move, other, said: (
        move.view.waiting == (said.seat,)
        and said.points > said.instead
        and (move.toll(), other.toll()) == pytest.approx((said.points, said.instead), abs=1.2)
    ),
    "spare-high": lambda move, other, said: (
        saves(move, other, said)
        and said.other in move.hand
        and Card(said.other).value >= move.card.value == said.points > said.instead == other.card.value
    ),
    "keeps-rare-colour": lambda move, other, said: (
        saves(move, other, said)
        and other.card.value < 8
        and said.colour == move.card.colour != other.card.colour
        and move.in_line(other.card.colour) == said.count < said.instead == other.in_line(said.colour)
    ),
    "high-while-free": lambda move, other, said: (
        saves(move, other, said)
        and move.taken == 0
        and move.card.value == said.count > said.instead == other.card.value
    ),
    "more-colours": lambda move, other, said: (
        [card for card in (*move.hand, move.card) if card.colour == said.colour] == [said.card]
        and colours_held(move) == said.count > said.instead == colours_held(other)
    ),
}


def decisions(rng):
    for players in [2, 3, 4, 5, 6] * 5:
        state = PARADE.start(players)
        for seat, _ in random_moves(PARADE, state, rng):
            if seat != DEALER:
                yield state, seat


@cache
def samples():
    rng, found = Random(6), defaultdict(list)
    for state, seat in decisions(rng):
        moves = rng.sample(state.legal(seat), 2)
        outcomes = [Outcome(state.view(seat), each) for each in moves]
        for why in (*reasons_over(*outcomes)[:-1], *contrasts(*outcomes)):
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


def test_what_is_said_of_the_last_two_cards_holds_at_the_reveal_whenever_its_condition_does():
    rng, checked = Random(3), set()
    for state, seat in islice(decisions(rng), 400):
        for pair in permutations(state.legal(seat), 2) if state.phase == "keep" else ():
            move, other = (Outcome(state.view(seat), each) for each in pair)
            end = copy.deepcopy(state)
            end.apply(seat, pair[0])
            for each in end.waiting:
                end.apply(each, rng.choice(end.legal(each)))
            final = end.view(seat).score
            for why in reasons_over(move, other):
                said, kind = SimpleNamespace(**why.params), why.id.removeprefix("why-")
                expected, real = (
                    [each for each in result.colours if each.colour == why.params.get("colour", each.colour)]
                    for result in (move.score, final)
                )
                unchanged = [each.majority for each in expected] == [each.majority for each in real]
                if kind == "unseats" and expected[0].counts == real[0].counts:
                    assert real[0].points[said.seat] - real[0].counts[said.seat] == said.points
                elif kind == "leads-colour" and seat in real[0].majority:
                    assert real[0].points[seat] == said.count
                elif kind == "cheaper-pair" and unchanged:
                    assert final.totals[seat] == said.points
                else:
                    continue
                assert re.search(r"\b(If|unless)\b", why.spoken("en", "ABCDEF"))
                checked.add(kind)
    assert checked == {"unseats", "leads-colour", "cheaper-pair"}
