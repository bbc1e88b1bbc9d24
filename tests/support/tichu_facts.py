"""What each of the Tichu coach's facts claims, held against the real table and the rules' own referee."""

import copy
from types import SimpleNamespace

from hanpan import DEALER
from hanpan.tichu import DOG, DRAGON, PHOENIX, CallGrand, CallTichu, Pass, Play, by_rank, readings
from hanpan.tichu.coach.plan import plan
from hanpan.tichu.rules.actions import Collect
from hanpan.tichu.rules.moves import bombs, can_meet, plays


class After:
    """A copy of the real round after one move."""

    def __init__(self, state, seat, move):
        self.move, self.state = move, copy.deepcopy(state)
        self.cards = getattr(move, "cards", ())
        self.left = by_rank(set(state.view(seat).hand) - set(self.cards))
        self.play = None
        if isinstance(move, Play):
            self.state.apply(seat, move)
            found = readings(move.cards, state.round.top)
            self.play = next(each for each in found if move.phoenix in (None, each.phoenix))
        self.top = self.play or state.round.top
        self.plan = plan(self.left)
        self.bombs = sum(each.kind == "bomb" for each in self.plan)
        self.lone = sum(each.kind == "single" and 1 <= each.cards[0].rank <= 10 for each in self.plan)

    def holds(self, rank):
        return sum(card.rank == rank for card in self.left)


class Table:
    def __init__(self, state, seat, move, other, changes):
        self.round, self.seat, self.partner, self.changes = state.round, seat, (seat + 2) % 4, changes
        self.move, self.other = After(state, seat, move), After(state, seat, other)
        self.hands, self.hand = self.round.hands, state.view(seat).hand
        self.owner = self.round.trick[-1].seat if self.round.trick else None
        self.points = sum(card.points for each in self.round.trick for card in each.combination.cards)
        self.tops = sum(card.rank >= 14 for card in self.hand)

    def calling(self, seat):
        return self.round.calls[seat] > 0 and not self.round.out

    def opposes(self, seat):
        return (seat - self.seat) % 2 == 1

    def gained(self, measure):
        return self.changes[measure].after - self.changes[measure].instead


def is_named(play, said):
    return (play.kind, play.rank, len(play.cards)) == (said.kind, said.rank, said.size)


def can_make(hand, said):
    return any(is_named(play, said) for play in plays(hand))


def follows_only(f, seat, low, high, said):
    """Of the seat's real answers in kind, those in the span beat one play, and none of them the other."""
    answers = [
        each for each in plays(f.hands[seat], low) if each.kind == low.kind and PHOENIX not in each.cards
    ]
    in_span = [each for each in answers if said.low <= each.rank <= said.high]
    wishes = [f.round.wish, *(getattr(each.move, "wish", None) for each in (f.move, f.other))]
    if any(wishes) or len(low.cards) > 3:  # The seat may have no choice, or a rank names no cards.
        return False
    return low.rank < said.low < said.high <= high.rank and not any(each.beats(high) for each in in_span)


def goes_out_unstopped(state, seat):
    """With everybody else passing, the seat can go out by plays that no opponent's real hand beats."""
    round = state.round
    if not round.hands[seat]:
        return True
    if round.top and any(plays(round.hands[(seat + step) % 4], round.top) for step in (1, 3)):
        return False
    state = copy.deepcopy(state)
    while not (state.waiting == (seat,) and state.phase == "play" and not state.round.top):
        [waiting] = state.waiting
        if state.phase == "play" and not state.round.top:
            return False
        move = (
            state.legal(waiting)[0] if state.phase == "gift" else Collect() if waiting == DEALER else Pass()
        )
        state.apply(waiting, move)
    leads = [move for move in state.legal(seat) if isinstance(move, Play) and move.wish is None]
    return any(goes_out_unstopped(After(state, seat, move).state, seat) for move in leads)


def given_to_opponents(exchange):
    return [card.rank for card in exchange.cards[::2]]


def keeps(f, said):
    return f.move.holds(said.rank) > f.other.holds(said.rank)


def breaks_a_bomb(f):
    return bombs(f.move.left) and (f.other.move == f.move.move or f.move.bombs > f.other.bombs)


CLAIMS = {
    "goes-out": lambda f, said: not f.move.left,
    "makes-call": lambda f, said: f.calling(f.seat) and f.move.state.round.out[0] == f.seat,
    "would-sink-call": lambda f, said: f.calling(f.partner) and f.move.left and not f.other.left,
    "runs-out": lambda f, said: goes_out_unstopped(f.move.state, f.seat),
    "saves-bomb": lambda f, said: breaks_a_bomb(f),
    "keeps-bomb-whole": lambda f, said: breaks_a_bomb(f),
    "partner-is-winning": lambda f, said: f.owner == f.partner and not f.move.play,
    "own-trick": lambda f, said: f.owner == f.seat,
    "dog": lambda f, said: f.move.state.waiting == (f.partner,) and f.move.cards == (DOG,),
    "dog-needs-lead": lambda f, said: DOG in f.other.left and DOG not in f.move.left,
    "way-out": lambda f, said: (
        f.gained("lead-0") > 0 and said.size == len(f.move.left) and can_make(f.move.left, said)
    ),
    "wins-lead": lambda f, said: f.gained("lead-0") > 0,
    "partners-lead": lambda f, said: f.gained("lead-2") > 0,
    "denies-lead": lambda f, said: f.opposes(said.seat) and f.gained(f"lead-{(said.seat - f.seat) % 4}") < 0,
    "too-many-to-follow": lambda f, said: (
        len(f.hands[said.seat]) == said.count and not plays(f.hands[said.seat], f.move.top)
    ),
    "shuts-out": lambda f, said: (
        f.opposes(said.seat) and follows_only(f, said.seat, f.other.top, f.move.top, said)
    ),
    "leaves-room": lambda f, said: follows_only(f, f.partner, f.move.top, f.other.top, said),
    "partner-can-follow": lambda f, said: (
        len(f.hands[f.partner]) == said.count >= len(f.move.top.cards)
        and not plays(f.hands[f.partner], f.other.top)
    ),
    "keeps-whole": lambda f, said: (
        can_make(f.move.left, said)
        and not can_make([card for card in f.other.left if card != PHOENIX], said)
        and not (f.other.play and is_named(f.other.play, said))
    ),
    "fewer-plays": lambda f, said: len(f.move.plan) == said.count < said.instead == len(f.other.plan),
    "fewer-lone-cards": lambda f, said: f.move.lone == said.count < said.instead == f.other.lone,
    "trick-points": lambda f, said: f.points == said.points > 0 and f.move.play and not f.other.play,
    "trick-costs": lambda f, said: f.points == -said.points < 0 and not f.move.play,
    "dragon-gives-trick": lambda f, said: f.other.cards == (DRAGON,) and said.points == f.points + 25,
    "keeps-high": lambda f, said: (
        keeps(f, said)
        and not any(card.rank == said.rank for card in f.move.cards)
        and (said.rank >= 11 or not f.move.cards)
    ),
    "saves-play": lambda f, said: is_named(f.other.play, said) and can_make(f.move.left, said),
    "keeps-higher": lambda f, said: keeps(f, said) and min(card.rank for card in f.move.cards) < said.rank,
    "sheds-low": lambda f, said: f.other.holds(said.rank) and not f.move.holds(said.rank),
    "contests": lambda f, said: f.owner == said.seat and f.opposes(said.seat) and f.move.play,
    "keeps-together": lambda f, said: f.move.holds(said.rank) == said.count > f.other.holds(said.rank) > 0,
    "harder-to-beat": lambda f, said: is_named(f.other.play, said) and f.move.play.beats(f.other.play),
    "more-cards": lambda f, said: len(f.move.cards) == said.count > said.instead == len(f.other.cards),
    "call-is-lost": lambda f, said: f.round.out,
    "partner-has-called": lambda f, said: f.round.calls[f.partner],
    "opponent-has-called": lambda f, said: f.opposes(said.seat) and f.calling(said.seat),
    "call-can-wait": lambda f, said: not f.move.play and isinstance(f.other.move, CallTichu),
    "tichu-stays-open": lambda f, said: len(f.hand) == 8 and not isinstance(f.move.move, CallGrand),
    "top-cards": lambda f, said: len(f.hand) == 8 and f.tops == said.count,
    "tops-for-plays": lambda f, said: (len(plan(f.hand)), f.tops) == (said.count, said.tops),
    "has-bomb": lambda f, said: bombs(f.hand),
    "denies-opponents": lambda f, said: (
        max(given_to_opponents(f.move)) < said.rank in given_to_opponents(f.other)
    ),
    "helps-partner": lambda f, said: f.move.cards[1].rank == said.rank > f.other.cards[1].rank,
    "dog-kept": lambda f, said: DOG in f.move.left and DOG in f.other.cards,
    "dog-to-partner": lambda f, said: f.move.cards[1] == DOG,
    "dog-to-opponent": lambda f, said: (
        f.opposes(said.seat) and f.move.cards[(said.seat - f.seat) % 4 - 1] == DOG
    ),
    "wish-known": lambda f, said: f.move.move.wish == said.rank in [card.rank for card in f.hands[said.seat]],
    "wish-would-bind": lambda f, said: f.other.move.wish == said.rank and f.other.holds(said.rank),
    "wish-spares-partner": lambda f, said: (
        len(f.hands[f.partner]) > 2 and f.other.move.wish and not f.move.move.wish
    ),
    "wish-binds": lambda f, said: (
        f.move.move.wish
        == said.rank
        in [card.rank for seat in range(4) if seat != f.seat for card in f.hands[seat]]
    ),
    "gift-lost-anyway": lambda f, said: f.opposes(f.round.out[0]),
    "gift-more-cards": lambda f, said: (
        (len(f.hands[f.move.move.to]), len(f.hands[f.other.move.to])) == (said.count, said.instead)
    ),
    "admits-broken": lambda f, said: (
        can_make(f.other.left, said) and not can_make([card for card in f.move.left if card != PHOENIX], said)
    ),
    "admits-goes-out": lambda f, said: is_named(f.other.play, said) and not f.other.left,
    "admits-runs-out": lambda f, said: (
        is_named(f.other.play, said) and goes_out_unstopped(f.other.state, f.seat)
    ),
    "admits-stake": lambda f, said: f.calling(f.seat) and f.round.calls[f.seat] == said.points,
    "meets-wish": lambda f, said: f.round.wish == said.rank and can_meet(f.hand, f.round.top, said.rank),
    "cannot-beat": lambda f, said: is_named(f.round.top, said) and not plays(f.hand, f.round.top),
    "only-move": lambda f, said: len(f.move.state.legal(f.seat)) < 3 or f.move.play,
}


def is_true(fact, state, seat, move, other, changes=None):
    table = Table(state, seat, move, other, changes)
    return bool(CLAIMS[fact.id.removeprefix("why-")](table, SimpleNamespace(**fact.params)))
