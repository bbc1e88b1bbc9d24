"""Each kind of reason, held against the real table: all four hands, and the rules' own referee."""

import copy
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations, islice, permutations
from random import Random
from statistics import mean, stdev
from types import SimpleNamespace

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.coach.findings import reason
from hanpan.core.words import LANGS
from hanpan.tichu import (
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    TICHU,
    CallTichu,
    Card,
    Exchange,
    Gift,
    Pass,
    Play,
    by_rank,
    cards,
    readings,
)
from hanpan.tichu.coach import other_reasons, play_reasons, which_play
from hanpan.tichu.coach.answers import plan_runs_out
from hanpan.tichu.coach.plan import plan, plays_needed
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.actions import Collect
from hanpan.tichu.rules.moves import bombs, plays
from hanpan.tichu.rules.position import position
from tests.support.coach import endgame, reason_kinds
from tests.support.tichu import opened, passes, run

KEPT = 8


@cache
def fewest_plays(hand):
    """By trying every subset that holds the first card."""
    if not hand:
        return 0
    groups = ((hand[0], *more) for size in range(len(hand)) for more in combinations(hand[1:], size))
    return 1 + min(
        fewest_plays(tuple(c for c in hand if c not in group)) for group in groups if readings(group)
    )


def test_plays_needed_agrees_with_brute_force():
    rng = Random(0)
    crowded = [card for card in DECK if card.rank <= 7 or not card.suit]
    for _ in range(60):
        hand = by_rank(rng.sample(crowded, 8))
        assert bombs(hand) or plays_needed(hand) == fewest_plays(hand), hand
        assert by_rank(card for play in plan(hand) for card in play.cards) == hand
        assert all(readings(play.cards) for play in plan(hand))
    assert plays_needed(by_rank(cards("2r 3g 4b 5s 5r 6g 6b 7s 8r 9g Kr Kg phoenix dragon"))) == 4


def test_a_plan_keeps_a_bomb_whole_though_a_straight_would_be_quicker():
    hand = by_rank(cards("5s 6s 7b 7s 8s 9s Tg Js Qr Ks Ab"))
    assert [play.kind for play in plan(hand) if len(play.cards) > 1] == ["bomb", "straight"]


class Fact:
    """A position after each of two moves, made on copies of the real state."""

    def __init__(self, state, seat, move, other):
        self.state, self.seat, self.move, self.other = state, seat, move, other
        self.round, self.partner = state.round, (seat + 2) % 4
        self.hands, self.hand = self.round.hands, self.round.hands[seat]
        self.then, self.otherwise = self._made(move), self._made(other)
        self.left, self.other_left = self.then.hands[seat], self.otherwise.hands[seat]
        self.owner = self.round.trick[-1].seat if self.round.trick else None
        self.points = sum(card.points for each in self.round.trick for card in each.combination.cards)
        self.hidden = [card for each in range(4) if each != seat for card in self.hands[each]]

    @property
    def mine(self):
        return self.play(self.move)

    @property
    def rival(self):
        return self.play(self.other)

    def _made(self, move):
        state = copy.deepcopy(self.state)
        if isinstance(move, Exchange):
            state.round._remove(self.seat, move.cards)
        elif move and not state.check(self.seat, move):
            state.apply(self.seat, move)
        return state.round

    def play(self, move):
        return next(
            each for each in readings(move.cards, self.round.top) if move.phoenix in (None, each.phoenix)
        )

    def calling(self, seat):
        return self.round.calls[seat] > 0 and not self.round.out

    def opposes(self, seat):
        return (seat - self.seat) % 2 == 1

    def held(self, cards, rank):
        return sum(card.rank == rank for card in cards)

    def chance(self, play, by=None):
        """An estimate, which has tests of its own below."""
        return Position(self.state.view(self.seat)).beaten(play, by)

    def names_rival(self, said):
        return (self.rival.kind, self.rival.rank, len(self.rival.cards)) == (said.kind, said.rank, said.size)


def can_make(hand, said):
    """The combination that the reason calls its own."""
    named = said.own_kind, said.own_rank, said.own_size
    return any((play.kind, play.rank, len(play.cards)) == named for play in plays(hand))


def real(hand):
    return [card for card in hand if card != PHOENIX]


def lone(hand):
    groups = (group for size in (2, 5) for group in combinations(real(hand), size) if readings(group))
    joined = {card.rank for group in groups for card in group}
    return [card for card in hand if 1 <= card.rank <= 10 and card.rank not in joined]


def planned_alone(hand):
    """As a player would count them in the plan that the hint shows."""
    return sum(play.kind == "single" and 1 <= play.cards[0].rank <= 10 for play in plan(by_rank(hand)))


def shuts_out(f, high, low):
    answers = plays(by_rank(f.hidden), low)
    return high.beats(low) and any(each.kind == low.kind and not each.beats(high) for each in answers)


def waits(f):
    return f.move == Pass() and f.left == f.hand


def needs(f, said):
    return said.count == plays_needed(f.left) < plays_needed(f.other_left) == said.instead


def breaks(f, said):
    """Unless the move is that very combination, it leaves it whole."""
    spent = set(f.hand) - set(f.other_left)
    if f.move.do == "play" and spent < set(f.move.cards):
        return can_make(f.move.cards, said)
    return can_make(f.left, said) and not can_make(real(f.other_left), said)


def takes_over(f, said):
    return f.owner == said.seat and f.opposes(said.seat) and f.hands[said.seat] and f.other == Pass()


def should_win(f, said):
    return said.chance == f.chance(f.mine) <= 35


def is_harder(f, said):
    return f.names_rival(said) and said.chance == f.chance(f.mine) < f.chance(f.rival) == said.instead


def leads_first(f, said):
    return f.owner is None and f.names_rival(said) and set(f.other.cards) <= set(f.left)


def presses(f, said):
    """Both ends of the range are unseen, would follow the other play, and cannot follow this one."""
    return f.names_rival(said) and lie_between(f, said, f.rival, f.mine)


def lie_between(f, said, low, high):
    wild = len(low.cards) > 1 and PHOENIX in f.hidden
    unseen = all(f.held(f.hidden, rank) + wild >= len(low.cards) for rank in (said.low, said.high))
    return unseen and low.kind == high.kind and low.rank < said.low < said.high <= high.rank


def still_to_play(f, seat):
    return f.hands[seat] and seat != f.owner and seat not in f.round.passed


def can_be_beaten(f, play):
    if play.kind == "dog":
        return bool(f.hands[f.partner] or f.hands[(f.seat + 3) % 4])
    return any(plays(f.hands[seat], play) for seat in range(4) if f.opposes(seat))


def leads_if_all_pass(f):
    state = copy.deepcopy(f.state)
    while state.phase == "play":
        state.round.wish = None
        state.apply(state.waiting[0], Pass())
    if state.phase == "collect":
        state.apply(DEALER, Collect())
    if state.phase == "gift":
        state.apply(f.owner, Gift(f.seat))
    return state.round.on_turn(f.seat)


def saved_for_later(f, said):
    return f.names_rival(said) and waits(f) and said.chance == f.chance(f.rival) > 50


def shuts_out_one(f, said):
    is_between = f.mine.kind == "single" and f.rival.rank < said.low <= f.mine.rank
    return f.names_rival(said) and is_between


def gives_stronger(f, said):
    gifts = f.move.cards[1], f.other.cards[1]
    return (said.seat, said.card, said.other) == (f.partner, *gifts) and gifts[0].rank > max(
        10, gifts[1].rank
    )


def gives_dog(f, seat):
    place = (seat - f.seat) % 4 - 1
    return f.move.cards[place] == DOG != f.other.cards[place]


def goes_out_on(f, move):
    """On how many of the unseen cards the partner would go out."""
    return sum(bool(plays([card], f.play(move))) for card in f.hidden)


ABOUT_TOP_CARDS = ("top-cards", "too-many-low", "tops-for-plays")
CLAIMS = {
    "wish-forces": lambda f, said: (
        f.round.wish == said.rank and "wish" in f.state.check(f.seat, f.other).code and f.left != f.hand
    ),
    "cannot-beat": lambda f, said: said.rank == f.round.top.rank and not plays(f.hand, f.round.top),
    "goes-out": lambda f, said: f.seat in f.then.out,
    "makes-call": lambda f, said: f.then.out == [f.seat] and f.round.calls[f.seat],
    "wins-double": lambda f, said: f.then.double_win and f.then.out == [said.seat, f.seat] and f.other_left,
    "would-sink-call": lambda f, said: (
        said.seat == f.partner and f.calling(f.partner) and f.otherwise.out == [f.seat] and not f.then.out
    ),
    "way-out": lambda f, said: (
        should_win(f, said) and len(f.left) == said.own_size and can_make(f.left, said)
    ),
    "partner-is-winning": lambda f, said: f.owner == said.seat == f.partner and waits(f),
    "caller-is-winning": lambda f, said: (
        f.owner == said.seat == f.partner and f.calling(f.partner) and waits(f)
    ),
    "caller-still-to-play": lambda f, said: (
        f.calling(f.partner)
        and f.partner not in f.round.passed
        and f.then.phase == "play"
        and waits(f)
        and shuts_out(f, f.rival, f.round.top)
    ),
    "dragon-trick-comes": lambda f, said: (
        f.round.top.cards == (DRAGON,)
        and f.opposes(f.owner)
        and (said.seat, said.points) == (f.owner, f.points)
    ),
    "bomb-can-wait": lambda f, said: f.rival.kind == "bomb" and waits(f) and said.points == f.points < 15,
    "bomb-too-early": lambda f, said: f.rival.kind == "bomb" and said.count == plays_needed(f.other_left),
    "saves-bomb": lambda f, said: bombs(f.left) and f.rival.kind == "bomb",
    "keeps-bomb-whole": lambda f, said: bombs(f.left) and not bombs(f.other_left),
    "trick-costs": lambda f, said: said.points == -f.points > 0 and f.opposes(f.owner) and waits(f),
    "saves-special": lambda f, said: said.card in f.left and said.card not in f.other_left,
    "breaks-up": lambda f, said: f.names_rival(said) and breaks(f, said) and needs(f, said),
    "breaks-for-nothing": lambda f, said: (
        breaks(f, said) and plays_needed(f.hand) == plays_needed(f.other_left) == said.count
    ),
    "keeps-shape": lambda f, said: needs(f, said) and waits(f),
    "would-be-beaten": lambda f, said: saved_for_later(f, said) and by_rank(f.other.cards)[-1].rank >= 13,
    "keeps-best": lambda f, said: (
        saved_for_later(f, said) and f.other_left[-1].rank < by_rank(f.other.cards)[-1].rank
    ),
    "aces-apart": lambda f, said: (
        waits(f) and f.held(f.other.cards, 14) == len(f.other.cards) == said.count > 1
    ),
    "lead-comes-anyway": lambda f, said: waits(f) and f.owner == said.seat and leads_if_all_pass(f),
    "rare-chance": lambda f, said: (
        f.other == Pass()
        and said.count == len(f.move.cards) > 2
        and plays_needed(f.left) <= plays_needed(f.hand)
    ),
    "last-card": lambda f, said: len(f.hand) == 1 and f.state.check(f.seat, Pass()),
    "runs-out": lambda f, said: (
        not can_be_beaten(f, f.mine)
        and said.count == plays_needed(f.left)
        and sum(can_be_beaten(f, play) for play in plan(f.left)) <= 1
        and f.other_left
    ),
    "partner-may-go-out": lambda f, said: (
        said.seat == f.partner
        and len(f.hands[f.partner]) == 1
        and still_to_play(f, f.partner)
        and any(plays([card], f.round.top) and not plays([card], f.rival) for card in f.hidden)
    ),
    "leaves-room": lambda f, said: (
        said.seat == f.partner and still_to_play(f, f.partner) and lie_between(f, said, f.round.top, f.rival)
    ),
    "raises-price": lambda f, said: (
        f.otherwise.on_turn(said.seat)
        and f.opposes(said.seat)
        and said.rank == f.round.top.rank
        and lie_between(f, said, f.round.top, f.mine)
    ),
    "draws-top-card": lambda f, said: (
        f.opposes(f.owner)
        and f.other == Pass()
        and not any(card.suit and plays([card], f.mine) for card in DECK)
    ),
    "phoenix-needed": lambda f, said: (
        PHOENIX in f.other.cards
        and can_make(f.left, said)
        and plays_needed(f.left) <= plays_needed(f.other_left)
        and any(play.phoenix and len(play.cards) == said.own_size for play in plan(f.left))
    ),
    "keeps-whole": lambda f, said: (
        f.names_rival(said) and can_make(f.left, said) and not can_make(real(f.other_left), said)
    ),
    "shuts-out-known": lambda f, said: (
        shuts_out_one(f, said) and f.opposes(said.seat) and f.held(f.hands[said.seat], said.low)
    ),
    "shuts-out-rank": lambda f, said: (
        shuts_out_one(f, said)
        and f.held(f.hidden, said.low) == said.count > 1
        and plays_needed(f.left) <= plays_needed(f.other_left)
    ),
    "lowest-last": lambda f, said: (
        leads_first(f, said) and f.other.cards == f.hand[:1] and can_make(f.move.cards, said)
    ),
    "saves-winner": lambda f, said: (
        waits(f) and f.chance(f.rival) <= 50 and f.points < 15 and said.count == plays_needed(f.other_left)
    ),
    "dragon-gives-trick": lambda f, said: f.other.cards == (DRAGON,) and said.points == f.points + 25,
    "stops-double": lambda f, said: takes_over(f, said) and f.round.out == [(said.seat + 2) % 4],
    "stops-runner": lambda f, said: takes_over(f, said) and len(f.hands[said.seat]) == said.count <= 3,
    "stops-caller": lambda f, said: takes_over(f, said) and f.calling(said.seat),
    "trick-points": lambda f, said: (
        f.opposes(f.owner) and said.points == f.points and DRAGON not in f.round.top.cards + f.move.cards
    ),
    "lead-for-call": lambda f, said: should_win(f, said) and f.calling(f.seat) and f.other == Pass(),
    "wins-lead": lambda f, said: (
        should_win(f, said) and f.other == Pass() and (f.opposes(f.owner) or not f.hands[f.owner])
    ),
    "lone-card": lambda f, said: f.move.cards[0] in lone(f.hand) and f.mine.rank == said.rank,
    "fits": lambda f, said: needs(f, said) and f.other == Pass(),
    "contests": lambda f, said: takes_over(f, said) and f.partner in f.round.passed and f.hands[f.partner],
    "contests-alone": lambda f, said: takes_over(f, said) and not f.hands[f.partner],
    "fights-for-caller": lambda f, said: f.calling(said.seat) and f.opposes(f.owner) and f.other == Pass(),
    "keeps-wish": lambda f, said: f.owner is None and f.other.cards == (MAHJONG,) and MAHJONG in f.left,
    "dog-for-caller": lambda f, said: f.then.turn == said.seat == f.partner and f.calling(f.partner),
    "dog": lambda f, said: (
        (f.then.turn == said.seat == f.partner or f.then.played_out) and said.count == len(f.hands[f.partner])
    ),
    "dog-comes-back": lambda f, said: f.move.cards == (DOG,) and f.then.on_turn(f.seat),
    "dog-needs-lead": lambda f, said: DOG in f.other_left and DOG not in f.left,
    "keeps-lead": lambda f, said: (
        f.calling(f.seat) and f.otherwise.turn != f.seat and f.other.cards == (DOG,)
    ),
    "uses-lead": lambda f, said: f.other.cards == (DOG,) and f.otherwise.turn != f.seat and f.then.trick,
    "too-many-to-follow": lambda f, said: (
        len(f.other.cards) <= len(f.hands[said.seat]) == said.count and not plays(f.hands[said.seat], f.mine)
    ),
    "blocks-exit": lambda f, said: (
        len(f.hands[said.seat]) == len(f.move.cards) == len(f.other.cards)
        and said.chance == f.chance(f.mine, [said.seat]) < f.chance(f.rival, [said.seat]) == said.instead
    ),
    "feeds-partner": lambda f, said: (
        said.seat == f.partner
        and len(f.hands[f.partner]) == 1
        and goes_out_on(f, f.move) > goes_out_on(f, f.other)
    ),
    "fewer-plays": needs,
    "likelier-lead": is_harder,
    "harder-for-them": is_harder,
    "presses-caller": lambda f, said: presses(f, said) and f.calling(said.seat) and f.opposes(said.seat),
    "no-cheap-answer": presses,
    "fewer-lone-cards": lambda f, said: (
        said.count == planned_alone(f.left) < planned_alone(f.other_left) == said.instead
    ),
    "keeps-higher": lambda f, said: (
        f.names_rival(said) and set(f.other.cards) <= set(f.left) and shuts_out(f, f.rival, f.mine)
    ),
    "mahjong-first": lambda f, said: leads_first(f, said) and MAHJONG in f.move.cards,
    "weak-first": lambda f, said: (
        leads_first(f, said) and f.chance(f.rival) <= min(50, f.chance(f.mine) - 15)
    ),
    "low-first": lambda f, said: leads_first(f, said) and f.rival.beats(f.mine),
    "lowest-first": lambda f, said: (
        leads_first(f, said) and by_rank(f.move.cards + f.other.cards)[0] in f.move.cards
    ),
    "long-first": lambda f, said: leads_first(f, said) and len(f.move.cards) > len(f.other.cards),
    "wins-back": lambda f, said: (
        leads_first(f, said)
        and any(play.rank == said.own_rank and play.kind == f.mine.kind for play in plays(f.left, f.mine))
        and all(f.chance(play) > 50 for play in plays(f.other_left, f.rival) if play.kind == f.rival.kind)
    ),
    "call-pays": lambda f, said: (said.chance, said.bar) == (70, 50),
    "call-too-risky": lambda f, said: (said.chance, said.bar) == (30, 50),
    "call-is-lost": lambda f, said: f.round.out[0] == said.seat != f.seat,
    "partner-has-called": lambda f, said: said.seat == f.partner and f.calling(f.partner),
    "call-can-wait": lambda f, said: not f.round.has_played[f.seat] and not f.round.on_turn(f.seat),
    "denies-opponents": lambda f, said: (
        said.card in f.other.cards[::2] and said.card not in f.move.cards[::2]
    ),
    "helps-caller": lambda f, said: gives_stronger(f, said) and f.calling(f.partner),
    "weak-hand-helps": lambda f, said: (
        gives_stronger(f, said) and said.count == sum(card.rank >= 14 for card in f.hand) <= 1
    ),
    "helps-partner": gives_stronger,
    "keeps-winner": lambda f, said: (
        said.card in f.left and said.card == f.other.cards[1] and f.other.cards[1].rank >= 13
    ),
    "dog-kept-for-caller": lambda f, said: f.calling(f.partner) and DOG in f.left and DOG not in f.other_left,
    "dog-to-caller": lambda f, said: (
        f.calling(said.seat) and f.opposes(said.seat) and gives_dog(f, said.seat)
    ),
    "dog-to-partner": lambda f, said: said.seat == f.partner and gives_dog(f, f.partner),
    "dog-given-away": lambda f, said: DOG in f.other_left and DOG not in f.left,
    "exchange-breaks-up": lambda f, said: needs(f, said) and breaks(f, said),
    "exchange-fewer-plays": needs,
    "lower-to-opponents": lambda f, said: (
        max(card.rank for card in f.move.cards[::2]) == said.rank < Card(said.other).rank
        and said.other in f.other.cards[::2]
    ),
    "wish-would-bind": lambda f, said: (
        not f.move.wish and f.other.wish == said.rank and f.held(f.left, said.rank)
    ),
    "wish-spares-partner": lambda f, said: not f.move.wish and f.other.wish and f.hands[said.seat],
    "wish-given": lambda f, said: (
        f.other.wish != f.move.wish == said.rank
        and f.opposes(said.seat)
        and any(card.rank == said.rank and card in f.hands[said.seat] for card in f.round.given[f.seat])
    ),
    "wish-binds-others": lambda f, said: (
        f.move.wish == said.rank and not f.held(f.left, said.rank) and f.held(f.hidden, said.rank)
    ),
    "gift-not-to-caller": lambda f, said: (
        f.calling(said.seat) and not f.calling(f.move.to) and f.opposes(said.seat)
    ),
    "gift-more-cards": lambda f, said: (
        len(f.hands[f.move.to]) == said.count > said.instead == len(f.hands[(said.seat + 2) % 4])
    ),
}


def reasons_at(state, seat, rng, pairs):
    """Every reason given for some pairs of moves, whether or not the first is the better."""
    at, legal = Position(state.view(seat)), state.legal(seat)
    found = []
    if CallTichu() in legal:
        found += other_reasons.for_calling(70, 50)
        for chance in (30, 70):
            found += other_reasons.against_calling(at, chance, 50, state.phase == "exchange")
    if state.phase == "play" and all(each.do != "play" for each in legal):
        found.append(play_reasons.why_forced(at, Pass()))
    elif state.phase == "play" and len(at.view.hand) == 1 and not at.view.top:
        found.append(play_reasons.why_forced(at, Play(at.view.hand)))
    yield from ((why, None, None) for why in found)
    for _ in range(10 * pairs if state.phase == "exchange" else pairs):
        move, other, found = rng.choice(legal), rng.choice(legal), ()
        if isinstance(move, Exchange) and isinstance(other, Exchange):
            found = other_reasons.exchange_over(at, move, other)
        elif isinstance(move, Gift):
            found = other_reasons.gift_over(at, move)
        elif isinstance(move, Play) and at.wish_binds and state.round.top:
            found = play_reasons.contrasts(at, move, other := Pass())
        elif move != other and isinstance(move, Play | Pass) and isinstance(other, Play | Pass):
            found = play_reasons.contrasts(at, move, other)
        yield from ((why, move, other) for why in found)
        if isinstance(move, Play) and MAHJONG in move.cards and at.view.given:
            wishes = [replace(move, wish=wish) for wish in (None, 9, min(max(2, at.view.given[0].rank), 14))]
            for one, another in permutations(wishes, 2):
                yield from ((why, one, another) for why in other_reasons.wish_over(at, one, another.wish))


BOMBER = "3r 3g 3b 3s 6r 8r Tr"
RARE = [
    (["5r 5g", "2g", "2b", "4b"], {"calls": (100, 0, 0, 0)}, []),
    (
        ["dragon 5g", "2g", "2b", "4b 6b"],
        {"calls": (0, 100, 0, 0)},
        [(0, "dragon"), *passes(1, 2, 3), (DEALER, Collect())],
    ),
    (["mahjong 5r", "2g", "2b", "4b"], {}, []),
    (["5r 5g", "2g", "2b 3b", "4b"], {"calls": (0, 0, 100, 0)}, []),
    (["dog 5g", "2g", "2b 3b", "4b"], {"calls": (100, 0, 0, 0)}, []),
    (["dog 5g", "2g", "2b 3b", "4b"], {"calls": (0, 0, 100, 0)}, []),
    (["dog 5g", "2g 6g", "", ""], {}, []),
    (["5r 5g", "2g", "", "4b"], {}, []),
    ([BOMBER, "2g", "2b", "dragon 4b"], {"leader": 3}, [(3, "dragon")]),
    ([BOMBER, "2g", "2b", "phoenix 4b"], {"leader": 3}, [(3, "phoenix")]),
    (["dragon 4r", "2g", "Kr 2b", "Kg 4b"], {"leader": 3}, [(3, "Kg")]),
    (["5r 7r", "2g", "2b", "4b 6b"], {"leader": 3, "wish": 5}, [(3, "4b")]),
    (["5r 8r", "2g 3g", "7b", "4b 6b"], {}, []),
    (["5r", "2g", "2b", "4b"], {}, []),
    (["3r 5g Ar Ag", "2g 7g", "2b 7b", "4b 4s"], {"leader": 3}, [(3, "4b 4s")]),
    (["3r 3g 7r 7g 7b", "2g", "2b", "4r 4b 4s 6b"], {"leader": 3}, [(3, "4r 4b 4s")]),
    (["3r Qr Ar", "2g 5g", "7b", "4b 6b"], {"leader": 3}, [(3, "4b")]),
    (["8r Qr", "2g Tg Kg", "", ""], {}, []),
    (["mahjong 4r 7r 9r", "2g 8g", "2b", "4b Kb"], {}, []),
]


def positions(rng):
    """Each with the seat to move, and how many pairs of moves to try."""
    for hands, more, moves in RARE:
        yield run(endgame(hands, **more), *moves), 0, 30
    yield position(["2r 3r 4r 5r 6g 7g 8g 9g Tb Jb Qb Kb Ar Ag", "2g", "2b", ""]), 0, 1
    for caller in (1, 2):
        yield run(opened("dog", moves=5), (caller, CallTichu())), 0, 6
    bot = make_bot("tichu", "casual", rng)
    for _ in range(16):
        state = TICHU.start()
        while not state.points:
            seat = state.waiting[0]
            if seat == DEALER:
                state.apply(seat, TICHU.dealer_move(state, rng))
                continue
            yield state, seat, 3
            calls = CallTichu() in state.legal(seat) and rng.random() < 0.12
            state.apply(seat, CallTichu() if calls else bot.act(state.view(seat), state.legal(seat)))


@pytest.fixture(scope="module")
def samples():
    rng, found = Random(6), defaultdict(list)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hanpan.tichu.coach.position.WORLDS", 10)
        for state, seat, pairs in positions(Random(1)):
            for why, move, other in reasons_at(state, seat, rng, pairs):
                if len(kept := found[why.id.removeprefix("why-")]) < KEPT:
                    kept.append((why, Fact(copy.deepcopy(state), seat, move, other)))
        yield found


def test_every_kind_of_reason_has_a_claim_to_check(samples):
    # `test_hints.py` checks the two that only accompany another.
    assert reason_kinds("Tichu: plays", "Tichu: calls") == {*CLAIMS, "meets-wish", *ABOUT_TOP_CARDS}
    assert set(samples) == set(CLAIMS)


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_reason_is_true_and_can_be_said(samples, kind):
    assert samples[kind]
    for why, fact in samples[kind]:
        assert CLAIMS[kind](fact, SimpleNamespace(**why.params)), (why, fact.hand, fact.move, fact.other)
        assert all(why.spoken(lang, ["Mina", "Ben", "지민", "민수"]).endswith(".") for lang in LANGS)


def test_the_chance_of_being_beaten_is_exact_once_the_opponents_hand_is_known():
    at = Position(endgame(["5r 5g 9r Kr", "7r 7g Qr", "", ""]).view(0))
    chances = {text: at.beaten(readings(cards(text))[0]) for text in ("5r 5g", "9r", "Kr")}
    assert chances == {"5r 5g": 100, "9r": 100, "Kr": 0}


@pytest.mark.parametrize(("wish", "is_sure"), [(None, True), (9, False)])
def test_running_out_is_not_promised_when_a_wish_may_make_the_partner_overtake(wish, is_sure):
    at = Position(endgame(["5r 5g 7r 7g 3b", "Ar", "9r 9g 2b 4s", "Kr"], wish=wish).view(0))
    assert plan_runs_out(at, Play.of("5r 5g")) is is_sure


def test_a_call_is_explained_by_the_hand():
    view = endgame(["2r 2g 4s 7b 8r 9g Ar As", "3r", "3g", "3b"]).view(0)
    [why] = other_reasons.top_cards(Position(replace(view, phase="grand")), calls=False)
    assert why == reason("too-many-low", count=6, tops=2)
    view = endgame(["2r 2g 4s Ar dragon", "3r", "3g", "3b"]).view(0)
    assert [*other_reasons.top_cards(Position(view), True)] == [reason("tops-for-plays", count=4, tops=2)]


@pytest.mark.parametrize(("counts", "gives_it_up"), [((3, 2, 0, 0), False), ((3, 0, 0, 2), True)])
def test_waiting_is_said_to_give_up_the_lead_only_if_an_opponent_would_get_it(counts, gives_it_up):
    view = run(endgame(["Ar 2r 4g 6b", "3r 3g", "3b 3s", "5r 5g"]), (0, "2r")).view(0)
    out = tuple(seat for seat in range(4) if not counts[seat])
    view = replace(view, counts=counts, out=out, trick=(replace(view.trick[0], seat=2),))
    at = Position(view)
    at.beaten = lambda *_: 0
    assert (reason("wins-lead", chance=0) in play_reasons.contrasts(at, Play.of("Ar"), Pass())) is gives_it_up


def test_the_lowest_full_house_is_not_said_to_have_chances_on_other_tricks():
    at = Position(endgame(["2r 2g 2b 3r 3g 7r 8g 9b Ts Jr Qg", "4r", "4g", "4b"]).view(0))
    [straight], [house] = readings(cards("7r 8g 9b Ts Jr Qg")), readings(cards("2r 2g 2b 3r 3g"))
    whys = which_play._order(at, straight, house, is_no_longer=True)
    assert reason("long-first", **described(house)) not in whys


def test_a_bomb_is_not_said_to_break_up_something_better():
    hand = cards("2r 2b 4s 7r 7b 8r 8b Tr Tb Ar Ag Ab As")
    [bomb] = bombs(hand)
    assert list(which_play._keeping_whole(hand[:-1], hand[:-4], bomb)) == []


def test_the_chance_of_being_beaten_comes_true_at_real_tables(monkeypatch):
    monkeypatch.setattr("hanpan.tichu.coach.position.WORLDS", 20)
    rng, rows = Random(2), defaultdict(list)
    for state, seat, _ in islice(positions(rng), len(RARE) + 3, None, 2):
        at = Position(state.view(seat))
        if state.phase == "play" and (found := plays(at.view.hand, at.view.top)):
            play = rng.choice(found)
            true = any(plays(state.round.hands[each], play) for each in at.opponents)
            rows[at.beaten(play) > 50].append(at.beaten(play) - 100 * true)
    assert len(rows) == 2
    for errors in rows.values():
        assert abs(mean(errors)) < 10 + 3 * stdev(errors) / len(errors) ** 0.5
