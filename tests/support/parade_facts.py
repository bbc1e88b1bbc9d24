"""What each of the Parade coach's facts claims, held against what the rules make of both moves."""

import copy
from itertools import combinations
from operator import gt, lt
from types import SimpleNamespace

from hanpan.coach.ranking import ranking_of
from hanpan.games import GAMES
from hanpan.parade import Keep, leavers, score
from hanpan.parade.rules.cards import COLOURS


class After:
    """A copy of the real game after one move. A last choice comes before the others show theirs."""

    def __init__(self, state, seat, move):
        self.seat, self.card, self.before = seat, getattr(move, "card", None), state.view(seat)
        self.hand = [card for card in self.before.hand if card != self.card]
        self.later = ranking_of(GAMES["parade"].coach(), self.before, state.legal(seat)).adviser.later(move)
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

    @property
    def finish(self):
        return min(self.score_with(pair).totals[self.seat] for pair in combinations(self.hand, 2))

    @property
    def ways_out(self):
        return sum(not leavers(self.line, card) for card in self.hand)


def is_stated(said, points, instead):
    return (round(points, 1), round(instead, 1)) == (said.points, said.instead)


def next_turn_is_cheaper(m, o, said):
    return (
        is_stated(said, m.later.next_turn[m.seat], o.later.next_turn[m.seat]) and said.points < said.instead
    )


def in_colour(m, o, said, measure, seat):
    """What the worlds gave after each move."""
    return [getattr(each.later, measure)[seat][COLOURS.index(said.colour)] for each in (m, o)]


CLAIMS = {
    "ends-ahead": lambda m, o, said: m.ends and not o.ends and m.score.winners == (m.seat,),
    "avoids-sixth": lambda m, o, said: o.ends and not m.ends and m.seat not in o.score.winners,
    "better-finish": lambda m, o, said: m.finish == said.points < said.instead == o.finish,
    "holds-majority": lambda m, o, said: (
        gt(*in_colour(m, o, said, "majority", m.seat)) and lt(*in_colour(m, o, said, "points", m.seat))
    ),
    "denies-majority": lambda m, o, said: (
        lt(*in_colour(m, o, said, "majority", said.seat)) and gt(*in_colour(m, o, said, "points", said.seat))
    ),
    "less-in-colour": lambda m, o, said: (
        is_stated(said, *in_colour(m, o, said, "points", m.seat)) and said.points < said.instead
    ),
    "more-in-colour": lambda m, o, said: (
        is_stated(said, *in_colour(m, o, said, "points", said.seat)) and said.points > said.instead
    ),
    "ends-behind": lambda m, o, said: m.ends and not o.ends and m.seat not in m.score.winners,
    "cheaper-pair": lambda m, o, said: m.total == said.points < said.instead == o.total,
    "cheaper-card": lambda m, o, said: m.total == said.points < said.instead == o.total,
    "free-instead": lambda m, o, said: not m.taken and o.total - m.total == said.points > 0,
    "easier-next-turn": lambda m, o, said: o.card in m.hand and next_turn_is_cheaper(m, o, said),
    "shorter-line": lambda m, o, said: len(m.line) < len(o.line) and next_turn_is_cheaper(m, o, said),
    "less-at-risk": lambda m, o, said: m.face == said.points < said.instead == o.face,
    "unseats": lambda m, o, said: (
        m.colour(said.colour).points[said.seat] - o.colour(said.colour).points[said.seat] == said.points
        and said.seat in o.colour(said.colour).majority
    ),
    "harder-line": lambda m, o, said: (
        is_stated(said, m.later.next_turn[said.seat], o.later.next_turn[said.seat])
        and said.points > said.instead
    ),
    "same-anyway": lambda m, o, said: m.score.totals == o.score.totals,
    "one-of-the-two": lambda m, o, said: any(
        m.score_with((o.card, card)).totals[m.seat] == m.finish for card in m.hand if card != o.card
    ),
    "low-for-the-end": lambda m, o, said: (
        o.card.value < m.card.value and m.before.pile <= 2 * m.before.players
    ),
    "keeps-way-out": lambda m, o, said: (
        o.card in m.hand and o.card.value == said.count > said.instead == m.card.value
    ),
    "keeps-narrow": lambda m, o, said: (
        o.card in m.hand and (o.card.colour, o.card.value) == (said.colour, said.count)
    ),
    "more-ways-out": lambda m, o, said: m.ways_out == said.count > said.instead == o.ways_out,
    "takes-cheaply": lambda m, o, said: (
        m.face == said.face > said.points == m.total - m.before.score.totals[m.seat]
    ),
    "ends-higher": lambda m, o, said: (
        (m.finish - o.finish if m.card else m.total - o.total) == said.points > 0
    ),
    "costs-more-now": lambda m, o, said: m.total - o.total == said.points > 0,
}


def is_true(fact, state, seat, move, other, changes=None):
    made, instead = After(state, seat, move), After(state, seat, other)
    names_the_other = fact.params.get("card", instead.card) == instead.card
    said = SimpleNamespace(**fact.params)
    return names_the_other and CLAIMS[fact.id.removeprefix("why-")](made, instead, said)
