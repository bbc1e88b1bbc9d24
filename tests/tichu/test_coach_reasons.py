"""Each kind of reason, held against the real table: all four hands, and the rules' own referee."""

import copy
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.core.words import LANGS
from hanpan.tichu import (
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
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
from hanpan.tichu.coach import other_reasons, play_reasons
from hanpan.tichu.coach.position import Position, plays_needed
from hanpan.tichu.rules.moves import bombs, plays
from hanpan.tichu.rules.position import position
from tests.support.coach import reason_kinds

KEPT = 12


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
        assert plays_needed(hand) == fewest_plays(hand), hand
    assert plays_needed(by_rank(cards("2r 3g 4b 5s 5r 6g 6b 7s 8r 9g Kr Kg phoenix dragon"))) == 4


class Fact:
    """A position after each of two moves, made on copies of the real state."""

    def __init__(self, state, seat, move, other):
        self.state, self.seat, self.move, self.other = state, seat, move, other
        self.round, self.partner = state.round, (seat + 2) % 4
        self.hands, self.hand = self.round.hands, self.round.hands[seat]
        self.then, self.otherwise = self._made(move), self._made(other)
        self.left, self.other_left = self.then.hands[seat], self.otherwise.hands[seat]
        self.owner = self.round.trick[-1].seat if self.round.trick else None
        self.hidden = [card for each in range(4) if each != seat for card in self.hands[each]]

    def _made(self, move):
        state = copy.deepcopy(self.state)
        if isinstance(move, Exchange):
            state.round._remove(self.seat, move.cards)
        elif move:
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

    def higher(self, move):
        play, size = self.play(move), len(move.cards)
        found = [
            each
            for some in combinations(self.hidden, size)
            for each in readings(some, play)
            if each.beats(play)
        ]
        return len(found) if size == 1 else len({each.rank for each in found})

    def is_said(self, play, said):
        return (play.kind, play.rank, len(play.cards)) == (said.kind, said.rank, said.size)


def needs(f, said):
    return (plays_needed(f.left), plays_needed(f.other_left)) == (said.count, said.instead) and (
        said.count < said.instead
    )


def takes_over(f, said):
    return f.owner == said.seat and f.opposes(said.seat) and f.move.do == "play" and f.other == Pass()


def gives_best(f, said):
    return said.seat == f.partner and f.move.cards[1].rank == max(card.rank for card in f.hand)


def gives_stronger(f, said):
    return (said.seat, said.card) == (f.partner, f.move.cards[1]) and Card(said.card).rank > f.other.cards[
        1
    ].rank


CLAIMS = {
    "goes-out": lambda f, said: f.seat in f.then.out,
    "makes-call": lambda f, said: f.then.out == [f.seat] and f.round.calls[f.seat],
    "would-sink-call": lambda f, said: (
        said.seat == f.partner and f.calling(f.partner) and f.otherwise.out == [f.seat] and not f.then.out
    ),
    "partner-is-winning": lambda f, said: f.owner == said.seat == f.partner and f.move == Pass(),
    "caller-is-winning": lambda f, said: f.owner == said.seat == f.partner and f.calling(f.partner),
    "dog": lambda f, said: (
        (f.then.turn == said.seat == f.partner or f.then.played_out) and said.count == len(f.hands[f.partner])
    ),
    "keeps-lead": lambda f, said: (
        f.calling(f.seat) and f.otherwise.turn != f.seat and f.other.cards == (DOG,)
    ),
    "stops-runner": lambda f, said: takes_over(f, said) and 0 < len(f.hands[said.seat]) == said.count <= 3,
    "stops-caller": lambda f, said: takes_over(f, said) and f.calling(said.seat),
    "too-many-to-follow": lambda f, said: (
        len(f.hands[said.seat]) == said.count and not plays(f.hands[said.seat], f.play(f.move))
    ),
    "feeds-partner": lambda f, said: (
        len(f.hands[said.seat]) == len(f.move.cards) == 1
        and said.seat == f.partner
        and f.move.cards[0] != DRAGON
    ),
    "saves-bomb": lambda f, said: bombs(f.left) and f.play(f.other).kind == "bomb",
    "keeps-bomb-whole": lambda f, said: bombs(f.left) and not bombs(f.other_left),
    "fewer-plays": needs,
    "fits": lambda f, said: needs(f, said) and f.other == Pass(),
    "keeps-shape": lambda f, said: needs(f, said) and f.move == Pass(),
    "no-shorter": lambda f, said: plays_needed(f.left) == plays_needed(f.other_left) == said.count,
    "unbeatable": lambda f, said: not plays(f.hidden, f.play(f.move)),
    "only-a-bomb": lambda f, said: (
        {each.kind for each in plays(f.hidden, f.play(f.move))} == {"bomb"}
        and said.kind == f.play(f.move).kind
    ),
    "trick-points": lambda f, said: (
        f.opposes(f.owner)
        and said.points == sum(card.points for each in f.round.trick for card in each.combination.cards)
        and DRAGON not in f.round.top.cards
    ),
    "saves-rank": lambda f, said: (
        f.held(f.left, said.rank) - f.held(f.other_left, said.rank) == said.count > 0
    ),
    "saves-special": lambda f, said: said.card in f.left and said.card not in f.other_left,
    "harder-to-beat": lambda f, said: f.higher(f.move) == said.count < said.instead == f.higher(f.other),
    "sheds-lowest": lambda f, said: (
        said.rank == min(card.rank for card in f.hand if card != DOG) and not f.held(f.left, said.rank)
    ),
    "keeps-higher": lambda f, said: (
        f.is_said(f.play(f.other), said)
        and set(f.other.cards) <= set(f.left)
        and f.play(f.other).beats(f.play(f.move))
    ),
    "sheds-more": lambda f, said: len(f.move.cards) == said.count > said.instead == len(f.other.cards),
    "cannot-beat": lambda f, said: f.is_said(f.round.top, said) and not plays(f.hand, f.round.top),
    "meets-wish": lambda f, said: f.round.wish == said.rank != f.then.wish and f.state.check(f.seat, Pass()),
    "plays-left": lambda f, said: plays_needed(f.left) == said.count,
    "plays-kept": lambda f, said: f.left == f.hand and plays_needed(f.hand) == said.count,
    "call-pays": lambda f, said: (said.chance, said.bar) == (70, 50),
    "call-too-risky": lambda f, said: (said.chance, said.bar) == (30, 50),
    "call-is-lost": lambda f, said: f.round.out[0] == said.seat != f.seat,
    "partner-has-called": lambda f, said: said.seat == f.partner and f.calling(f.partner),
    "call-can-wait": lambda f, said: not f.round.has_played[f.seat] and not f.round.on_turn(f.seat),
    "best-to-caller": lambda f, said: gives_best(f, said) and f.calling(f.partner),
    "best-to-partner": gives_best,
    "low-to-opponents": lambda f, said: (
        max(f.move.cards[0].rank, f.move.cards[2].rank) == said.rank and plays_needed(f.left) == said.count
    ),
    "exchange-leaves": lambda f, said: len(f.left) == 11 and plays_needed(f.left) == said.count,
    "exchange-fewer-plays": needs,
    "denies-opponents": lambda f, said: (
        said.card in f.other.cards[::2] and said.card not in f.move.cards[::2]
    ),
    "arms-caller": lambda f, said: gives_stronger(f, said) and f.calling(f.partner),
    "arms-partner": gives_stronger,
    "keeps-card": lambda f, said: said.card in f.left and said.card not in f.other_left,
    "dog-to-caller": lambda f, said: (
        f.calling(said.seat) and f.opposes(said.seat) and f.move.cards[(said.seat - f.seat) % 4 - 1] == DOG
    ),
    "no-wish": lambda f, said: f.then.wish is None,
    "wish-given": lambda f, said: (
        f.move.wish == said.rank
        and any(card.rank == said.rank and card in f.hands[said.seat] for card in f.round.given[f.seat])
    ),
    "wish-not-held": lambda f, said: (
        not f.held(f.left, said.rank) and f.held(f.hidden, f.move.wish) == said.count
    ),
    "wish-unseen": lambda f, said: f.move.wish == said.rank and f.held(f.hidden, said.rank) == said.count,
    "gift-more-cards": lambda f, said: (
        len(f.hands[f.move.to]) == said.count > said.instead == len(f.hands[(said.seat + 2) % 4])
    ),
    "gift-either": lambda f, said: (
        said.points == sum(card.points for each in f.round.trick for card in each.combination.cards)
    ),
}


def reasons_at(state, seat, rng):
    """Every reason given for some pairs of moves, whether or not the first is the better."""
    at, legal = Position(state.view(seat)), state.legal(seat)
    if CallTichu() in legal:
        yield other_reasons.for_calling(70, 50), None, None
        for chance in (30, 70):
            yield other_reasons.against_calling(at, chance, 50), None, None
    for _ in range(12 if state.phase == "exchange" else 3):
        move, other = rng.choice(legal), rng.choice(legal)
        if isinstance(move, Exchange) and isinstance(other, Exchange):
            yield other_reasons.for_exchange(at, move), move, None
            yield other_reasons.exchange_over(at, move, other), move, other
        elif isinstance(move, Gift):
            yield other_reasons.for_gift(at, move), move, None
        elif isinstance(move, Play | Pass) and isinstance(other, Play | Pass):
            yield from ((contrast(at, move, other), move, other) for contrast in play_reasons.CONTRASTS)
            yield play_reasons.plain_fact(at, move, any(each.do == "play" for each in legal)), move, None
            if isinstance(move, Play) and MAHJONG in move.cards:
                for play in (
                    move,
                    replace(move, wish=None),
                    replace(move, wish=max(2, at.view.given[0].rank % 15)),
                ):
                    yield other_reasons.for_wish(at, play), play, None


def positions(rng):
    bot = make_bot("tichu", "casual", rng)
    for _ in range(30):
        state = TICHU.start()
        while not state.points:
            seat = state.waiting[0]
            if seat == DEALER:
                state.apply(seat, TICHU.dealer_move(state, rng))
                continue
            yield state, seat
            calls = CallTichu() in state.legal(seat) and rng.random() < 0.12
            state.apply(seat, CallTichu() if calls else bot.act(state.view(seat), state.legal(seat)))
    late = position(["2r 3r 4r 5r 6g 7g 8g 9g Tb Jb Qb Kb Ar Ag", "2g", "2b", ""])
    yield late, 0
    for _ in range(6):
        yield position(["5r 5g", "2g", "2b 3b", "4b"], calls=(0, 0, 100, 0)), 0
        yield position(["dog 5g", "2g", "2b 3b", "4b"], calls=(100, 0, 0, 0)), 0


@cache
def samples():
    rng, found = Random(6), defaultdict(list)
    for state, seat in positions(rng):
        for why, move, other in reasons_at(state, seat, rng):
            if why and len(kept := found[why.id.removeprefix("why-")]) < KEPT:
                kept.append((why, Fact(copy.deepcopy(state), seat, move, other)))
    return found


def test_every_kind_of_reason_has_a_claim_to_check():
    # The tests of the advisers check the stated chance, and what the rollouts show.
    assert reason_kinds("Tichu: plays", "Tichu: calls") == {*CLAIMS, "first-chance"}
    assert Counter(samples().keys()) == Counter(CLAIMS.keys())


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_reason_is_true_and_can_be_said(kind):
    assert samples()[kind]
    for why, fact in samples()[kind]:
        assert CLAIMS[kind](fact, SimpleNamespace(**why.params)), (why, fact.hand, fact.move, fact.other)
        assert all(why.spoken(lang, ["Mina", "Ben", "지민", "민수"]).endswith(".") for lang in LANGS)
