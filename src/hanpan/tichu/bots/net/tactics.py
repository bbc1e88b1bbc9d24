"""The last inputs of a play or a pass: who can answer it, and how near it leaves the hand to going out.

They are worked out from `Answers`, so they follow what the network makes of the calls and the play so far.
The shipped weights were trained on exactly these inputs.
"""

import math
from ctypes import Structure, c_int64

from hanpan.kernels.declare import Bytes, Floats, count, inner, length
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    DECK,
    DOG,
    DRAGON,
    DRAGON_RANK,
    MAHJONG,
    PAIR,
    PHOENIX,
    SINGLE,
    SUITED,
    TRIPLE,
    at_least,
    highest,
    kind_of,
    lowest,
    points_of,
    rank_of,
    tally,
)
from hanpan.tichu.bots.kernel.round import NOBODY, Round
from hanpan.tichu.bots.net.answers import PARTNER, Answers, beat_chance, dog_comes_back, guess_answers
from hanpan.tichu.bots.net.features import ONE, unseen
from hanpan.tichu.bots.net.going_out import LOSSES, GoingOut, rate_going_out
from hanpan.tichu.bots.net.heuristics import is_calling

_RACES = 5
_ACTOR_CALLS, _RIVAL_CALLS, _PARTNER_CALLS, _PARTNER_FIRST, _OPPONENT_FIRST = range(_RACES)
_SEAT_SIZE = 4
_ANSWERS_SIZE = 6 * _SEAT_SIZE + 2
_OTHERS = 0b1110  # a bit for each seat but the actor


class Tactics(Structure):
    """What all the moves of a decision share."""

    _fields_ = (
        ("answers", Answers),
        ("going_out", GoingOut),
        ("races", c_int64 * _RACES),  # which of them are on: a live call, or a double win
    )


@inner
def read_table(tactics: Tactics, game: Round, guesses: Floats) -> None:
    guess_answers(tactics.answers, game, unseen(game), guesses)
    me, races = game.actor, tactics.races
    races[_ACTOR_CALLS] = is_calling(game, me)
    races[_RIVAL_CALLS] = is_calling(game, me + tactics.answers.rival)
    races[_PARTNER_CALLS] = is_calling(game, me + PARTNER)
    races[_PARTNER_FIRST] = game.out == 1 << (me ^ PARTNER)
    races[_OPPONENT_FIRST] = count(game.out) == 1 and (game.first ^ me) & 1


@inner
def _put(row: Bytes, at: int, value: float) -> int:
    """A chance, or a number up to 3."""
    row[at] = int(2 * ONE * min(value, 3.0))
    return at + 1


@inner
def _put_by_race(row: Bytes, at: int, value: float, tactics: Tactics) -> int:
    """Once as it is, and again under each race that is on, since that decides what it is worth."""
    _put(row, at, value)
    for race in range(_RACES):
        row[at + 1 + race] = row[at] * tactics.races[race]
    return at + 1 + _RACES


@inner
def write_tactics(row: Bytes, tactics: Tactics, game: Round, move: int, planned: tuple[int, int]) -> int:
    """`planned` is the plan of the hand that the move leaves."""
    answers, left, holds = tactics.answers, game.hands[game.actor] & ~move, 0.0
    if move & DOG:
        holds = 1.0 * dog_comes_back(answers)
    elif move:
        holds = _write_answers(row, tactics, move, left, _OTHERS)
    elif game.top:
        holds = _write_answers(row[_ANSWERS_SIZE:], tactics, game.top, left, _still_to_play(game))
        holds *= game.owner == game.actor
    at = _write_high_cards(row, 2 * _ANSWERS_SIZE, answers, left)
    at = _write_low_cards(row, at, tactics, left, planned[1], holds)
    at = _put_by_race(row, at, holds, tactics)
    at = _put(row, at, 2 * holds / max(1, answers.cards[answers.rival]))
    at = _put(row, at, 2 * holds / max(1, planned[0]))
    is_given_away = (move if move else game.top) & DRAGON
    row[at] = int(holds * points_of(game.trick | move & DECK) * (-0.8 if is_given_away else 0.8))
    rate_going_out(tactics.going_out, answers, left, planned)
    return _write_going_out(row, at + 1, tactics, holds if left else 1.0)


@inner
def _still_to_play(game: Round) -> int:
    """A bit for each other seat that has a turn left on the play on the table."""
    seats, seat = 0, game.turn
    while game.turn != NOBODY and seat != game.owner:
        seats, seat = seats | 1 << ((seat - game.actor) & 3), (seat + 1) & 3
    return seats & _OTHERS


@inner
def _write_answers(row: Bytes, tactics: Tactics, play: int, left: int, seats: int) -> float:
    """What some seats can do on a play. Returns the chance that no opponent among them can beat it."""
    answers, kind, rank, size = tactics.answers, kind_of(play), rank_of(play), count(play & DECK)
    holds = 1.0
    for seat in range(1, 4):
        if seats >> seat & 1:
            cards, beats = answers.cards[seat], beat_chance(answers, seat, play)
            holds *= 1.0 if seat == PARTNER else 1 - beats
            at = _put(row, (seat - 1) * _SEAT_SIZE, beats)
            at = _put(row, at, beats * (cards == size))
            at = _put(row, at, beats * size / max(cards, 1))
            _put(row, at, min(2.0, answers.sheds[seat, rank]) * (kind == SINGLE))
    for i in range(_SEAT_SIZE):  # Again for the rival, wherever it sits, and under its call or the partner's.
        of_rival, of_partner = row[(answers.rival - 1) * _SEAT_SIZE + i], row[_SEAT_SIZE + i]
        row[3 * _SEAT_SIZE + i] = of_rival
        row[4 * _SEAT_SIZE + i] = of_rival * tactics.races[_RIVAL_CALLS]
        row[5 * _SEAT_SIZE + i] = of_partner * tactics.races[_PARTNER_CALLS]
    at = _put(row, 6 * _SEAT_SIZE, holds)
    if kind <= TRIPLE:
        high = _highest_single(left) if kind == SINGLE else highest(at_least(tally(left), kind))
        wins_back = (1 - holds) * (1 - answers.goes_out[kind, rank]) * answers.holds[kind, high]
        _put(row, at, wins_back * (high > rank))
    return holds


@inner
def _highest_single(cards: int) -> int:
    return DRAGON_RANK if cards & DRAGON else ACE if cards & PHOENIX else highest(cards)


@inner
def _write_high_cards(row: Bytes, at: int, answers: Answers, hand: int) -> int:
    """How well the four highest cards and the highest sets hold, whatever the plan."""
    cards, rival, winners, over_rival = hand & ~DOG, answers.beats[answers.rival], 0.0, 0.0
    for place in range(count(cards)):
        rank = _highest_single(cards)
        cards ^= DRAGON if cards & DRAGON else PHOENIX if cards & PHOENIX else 1 << length(cards) - 1
        winners, over_rival = winners + answers.holds[SINGLE, rank], over_rival + 1 - rival[SINGLE, rank]
        if place < 4:
            _put(row, _put(row, at + 2 * place, answers.holds[SINGLE, rank]), 1 - rival[SINGLE, rank])
    at = _put(row, _put(row, at + 8, winners / 3), over_rival / 3)
    at = _put(row, at, winners / max(1, count(hand)))
    for kind in (PAIR, TRIPLE):
        rank = highest(at_least(tally(hand), kind))
        at = _put(row, at, answers.holds[kind, rank] * (rank > 0))
        at = _put(row, at, (1 - rival[kind, rank]) * (rank > 0))
    return at


@inner
def _write_low_cards(row: Bytes, at: int, tactics: Tactics, hand: int, rest: int, holds: float) -> int:
    """What the plan's lowest singles and pairs let the others do, once they are led."""
    answers, safe, fed = tactics.answers, 1.0, 0.0
    has_last_play = hand & DOG != 0 and not dog_comes_back(answers)
    for kind in (SINGLE, PAIR):
        ranks = at_least(rest, kind) & ~at_least(rest, kind + 1)
        for place in range(count(ranks)):
            rank, ranks = lowest(ranks), ranks & ranks - 1
            fed += answers.beats[answers.rival, kind, rank] * kind
            if has_last_play:  # Otherwise this one is kept for last.
                safe *= 1 - answers.goes_out[kind, rank]
            has_last_play = True
            if place < 4 - kind:
                _put(row, at + 3 * place, 1 - answers.holds[kind, rank])
                _put(row, at + 3 * place + 1, answers.goes_out[kind, rank])
                _put(row, at + 3 * place + 2, answers.beats[PARTNER, kind, rank] / 2)
        at += 3 * (4 - kind)
    at = _put(row, _put(row, at, 1 - safe), fed / 3)
    at = _put(row, at, tactics.races[_RIVAL_CALLS] * fed / 3 / max(1, answers.cards[answers.rival]))
    at = _put_by_race(row, at, holds * safe, tactics)
    low = lowest(hand & (SUITED | MAHJONG))
    cut_off = answers.beats[1, SINGLE, low] * (answers.cards[1] == 1)
    reaches_partner = 1.0 if hand & DOG else answers.beats[PARTNER, SINGLE, low] * (1 - cut_off) * (low > 0)
    helps = reaches_partner * holds / answers.cards[PARTNER] if answers.cards[PARTNER] else 0.0
    return _put(row, _put(row, at, helps), helps * tactics.races[_PARTNER_CALLS])


@inner
def _write_going_out(row: Bytes, at: int, tactics: Tactics, holds: float) -> int:
    """The hand's chances, and then those of the move and the hand together."""
    chances = tactics.going_out.best
    at = _put(row, at, chances[0])
    for losses in range(1, LOSSES):
        at = _put(row, _put(row, at, chances[losses]), -math.log(max(chances[losses], 1e-4)) / 8)
    at_once = holds * chances[1]
    after_one_loss = holds * chances[2] + (1 - holds) * chances[1]
    after_two = holds * chances[3] + (1 - holds) * chances[2]
    # The longer the rival's hand, the more a lost lead can be afforded.
    time = min(1.0, tactics.answers.cards[tactics.answers.rival] / 8)
    at = _put(row, _put(row, at, math.sqrt(chances[1])), math.sqrt(at_once))
    for chance in (at_once, after_one_loss, after_two, at_once + time * (after_one_loss - at_once)):
        at = _put_by_race(row, at, chance, tactics)
    return at
