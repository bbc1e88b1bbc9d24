"""What each of the Parade coach's facts claims, held against what the rules make of both moves."""

import copy
from itertools import combinations
from types import SimpleNamespace

from hanpan.parade import Keep, leavers, score


class After:
    """A copy of the real game after one move. A last choice comes before the others show theirs."""

    def __init__(self, state, seat, move):
        self.seat, self.card, self.before = seat, getattr(move, "card", None), state.view(seat)
        self.hand = [card for card in self.before.hand if card != self.card]
        self.unseen = state._pile + [
            c for each, hand in enumerate(state._hands) if each != seat for c in hand
        ]
        state = copy.deepcopy(state)
        if isinstance(move, Keep):
            state._collections[seat] += move.cards
        else:
            state.apply(seat, move)
        self.line, self.collections = state.view(seat).line, state._collections
        self.taken = set(self.collections[seat]) - set(self.before.collections[seat])
        self.score = self.score_with(())
        self.total, self.face = self.score.totals[seat], sum(card.value for card in self.taken)
        self.ends = (
            self.before.last_turns is None and len({card.colour for card in self.collections[seat]}) == 6
        )

    def score_with(self, cards):
        collections = [
            (*own, *cards) if seat == self.seat else own for seat, own in enumerate(self.collections)
        ]
        return score(collections, self.before.two_player_lead)

    def colour(self, name):
        return next(each for each in self.score.colours if each.colour == name)

    def cost(self, card):
        return sum(each.value for each in leavers(self.line, card))

    @property
    def finish(self):
        return min(self.score_with(pair).totals[self.seat] for pair in combinations(self.hand, 2))

    @property
    def next_cost(self):
        totals = (self.score_with(leavers(self.line, card)).totals[self.seat] for card in self.hand)
        return max(0, min(totals) - self.total)

    @property
    def in_line(self):
        """The points of the played card's colour that were in the line."""
        return sum(card.value for card in self.before.line if card.colour == self.card.colour)

    @property
    def ways_out(self):
        return sum(not leavers(self.line, card) for card in self.hand)

    def hardness(self):
        """Over a spread of possible hands: how many must take cards, and what they take at least."""
        hands = list(combinations(self.unseen, 5)) if len(self.unseen) < 14 else None
        costly = sum(bool(leavers(self.line, card)) for card in self.unseen)
        costs = sorted(map(self.cost, self.unseen))
        least = sum(min(map(self.cost, hand)) for hand in hands) if hands else sum(costs[: len(costs) // 3])
        return costly, least, sum(costs)


CLAIMS = {
    "ends-ahead": lambda m, o, said: m.ends and not o.ends and m.score.winners == (m.seat,),
    "avoids-sixth": lambda m, o, said: o.ends and not m.ends and m.seat not in o.score.winners,
    "better-finish": lambda m, o, said: m.finish == said.points < said.instead == o.finish,
    "holds-majority": lambda m, o, said: said.gained("majority") > 0 > said.gained("own"),
    "denies-majority": lambda m, o, said: said.gained("majority") > 0 < said.gained("rivals"),
    "more-in-colour": lambda m, o, said: said.gained("rivals") > 0,
    "ends-behind": lambda m, o, said: m.ends and not o.ends and m.seat not in m.score.winners,
    "cheaper-pair": lambda m, o, said: m.total == said.points < said.instead == o.total,
    "cheaper-card": lambda m, o, said: m.total == said.points < said.instead == o.total,
    "free-instead": lambda m, o, said: not m.taken and o.total - m.total == said.points > 0,
    "easier-next-turn": lambda m, o, said: m.next_cost == said.points < said.instead == o.next_cost,
    "less-at-risk": lambda m, o, said: m.face == said.points < said.instead == o.face,
    "unseats": lambda m, o, said: (
        m.colour(said.colour).points[said.seat] - o.colour(said.colour).points[said.seat] == said.points
        and said.seat in o.colour(said.colour).majority
    ),
    "harder-line": lambda m, o, said: any(
        one > other for one, other in zip(m.hardness(), o.hardness(), strict=True)
    ),
    "dearer-card": lambda m, o, said: m.line[-1].value == said.points > said.instead == o.line[-1].value,
    "low-for-the-end": lambda m, o, said: (
        o.card.value < m.card.value and m.before.pile <= 2 * m.before.players
    ),
    "keeps-way-out": lambda m, o, said: o.card in m.hand and o.card.value == said.count,
    "keeps-narrow": lambda m, o, said: (
        o.card in m.hand and (o.card.colour, o.card.value) == (said.colour, said.count)
    ),
    "keeps-safer-colour": lambda m, o, said: o.in_line == said.points < said.instead == m.in_line,
    "more-ways-out": lambda m, o, said: m.ways_out == said.count > said.instead == o.ways_out,
    "costs-more-now": lambda m, o, said: m.total - o.total == said.points > 0,
}


def is_true(fact, state, seat, move, other, changes=None):
    made, instead = After(state, seat, move), After(state, seat, other)
    names_the_other = fact.params.get("card", instead.card) == instead.card

    def gained(measure):
        change = changes[f"{measure}-{fact.params['colour']}"]
        return change.after - change.instead

    return names_the_other and CLAIMS[fact.id.removeprefix("why-")](
        made, instead, SimpleNamespace(gained=gained, **fact.params)
    )
