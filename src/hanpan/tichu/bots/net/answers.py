"""The chances that each other seat can beat a play, from the network's own guess at who holds each card.

Seats are counted from the actor, and of their hands only the sizes are used. The shipped weights were trained
on exactly these estimates.
"""

import math
from ctypes import Structure, c_float, c_int64

from hanpan.kernels.declare import Floats, count, inner
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    DECK,
    DRAGON,
    DRAGON_RANK,
    FULL_HOUSE,
    PAIR,
    PHOENIX,
    SINGLE,
    TRIPLE,
    kind_of,
    of_rank,
    rank_of,
)
from hanpan.tichu.bots.kernel.round import Round
from hanpan.tichu.bots.net.features import FACES, face_of
from hanpan.tichu.bots.net.heuristics import is_calling
from hanpan.tichu.bots.net.odds import higher_singles, run_holds

PARTNER = 2
_QUEEN = 12
_HAS_THE_PAIR = 0.8  # The chance that a seat with a higher triple can make a full house of it.


class Answers(Structure):
    """A kind is a single, a pair or a triple, which is also its number of cards."""

    _fields_ = (
        ("hidden", c_int64),  # the unseen cards
        ("cards", c_int64 * 4),  # how many each seat holds
        ("rival", c_int64),  # the opponent whose call is alive, or else the one with fewer cards
        ("has_card", c_float * 4 * FACES),  # by face and seat, the chance that it holds a given unseen card
        ("beats", c_float * 16 * 4 * 4),  # by seat, kind and rank, the chance that it has a higher one
        ("holds", c_float * 16 * 4),  # by kind and rank, the chance that neither opponent has
        ("goes_out", c_float * 16 * 4),  # by kind and rank, the chance that an opponent can go out on it
        ("sheds", c_float * 16 * 4),  # by seat and rank, how many higher lone cards it has, up to the Queen
    )


@inner
def guess_answers(answers: Answers, game: Round, hidden: int, guesses: Floats) -> None:
    """`guesses` has the network's logits, for each other seat and face."""
    me, cards = game.actor, answers.cards
    answers.hidden = hidden
    for seat in range(4):
        cards[seat] = count(game.hands[(me + seat) & 3])
    answers.rival = 1 if _distance(game, me + 1) <= _distance(game, me + 3) else 3
    # A typed position may leave out cards that are gone.
    in_hands = (cards[1] + cards[2] + cards[3]) / max(1, count(hidden))
    for face in range(face_of(PHOENIX), FACES):
        has_card, total = answers.has_card[face], 1e-30
        for seat in range(1, 4):
            has_card[seat] = _weight(guesses[(seat - 1) * FACES + face]) if cards[seat] else 0.0
            total += has_card[seat]
        for seat in range(1, 4):
            has_card[seat] *= in_hands / total
    for seat in range(1, 4):
        _guess_seat(answers, seat, game.given[me, (me + seat) & 3] & hidden)
    for kind in range(SINGLE, TRIPLE + 1):
        for rank in range(DRAGON_RANK + 1):
            after, before = answers.beats[1, kind, rank], answers.beats[3, kind, rank]
            nobody_out = (1 - after * (cards[1] == kind)) * (1 - before * (cards[3] == kind))
            answers.holds[kind, rank], answers.goes_out[kind, rank] = (
                (1 - after) * (1 - before),
                1 - nobody_out,
            )


@inner
def _distance(game: Round, seat: int) -> int:
    """Least for a live call, then for fewer cards, and most for a seat that is out."""
    cards = count(game.hands[seat & 3])
    return (cards if cards else 40) - 20 * is_calling(game, seat)


@inner
def _weight(logit: float) -> float:
    return math.exp(max(-30.0, min(30.0, logit)))


@inner
def _guess_seat(answers: Answers, seat: int, known: int) -> None:
    """From the Ace down, as if each card lay where it does on its own, with corrections for a short hand."""
    cards, hidden, beats = answers.cards[seat], answers.hidden, answers.beats[seat]
    phoenix = answers.has_card[face_of(PHOENIX), seat] * count(hidden & PHOENIX)
    dragon = answers.has_card[face_of(DRAGON), seat] * count(hidden & DRAGON)
    each = 1 / max(cards, 1)
    two_fit, three_fit = 1 - each, (1 - each) * (1 - 2 * each)
    higher, lone = phoenix + dragon, 0.0
    no_single = no_pair = no_triple = 1.0  # of any higher rank
    beats[:, DRAGON_RANK] = answers.sheds[seat, DRAGON_RANK] = 0
    for rank in range(ACE, -1, -1):
        none = (1 - phoenix) * (1 - dragon) * no_single
        if cards <= 3:
            low = max(0.0, 1 - higher * each)
            none = min(none, low * (low if cards > 1 else 1.0) * (low if cards > 2 else 1.0))
        pair = (1 - phoenix * no_single - (1 - phoenix) * no_pair) * (1 - (1 - two_fit) * no_pair)
        triple = (1 - phoenix * no_pair - (1 - phoenix) * no_triple) * (1 - (1 - three_fit) * no_triple)
        beats[SINGLE, rank] = 1.0 if higher_singles(rank, known) else 1 - none
        beats[PAIR, rank], beats[TRIPLE, rank] = pair * (cards >= 2), triple * (cards >= 3)
        answers.sheds[seat, rank] = lone
        if rank >= 2:
            chance, many = answers.has_card[rank + 2, seat], count(hidden & of_rank(rank))
            zero, one, two = 1.0, 0.0, 0.0
            for _ in range(many):
                zero, one, two = zero - chance * zero, one + chance * (zero - one), two + chance * (one - two)
            no_single, no_pair, no_triple = (
                no_single * zero,
                no_pair * (zero + one),
                no_triple * (zero + one + two),
            )
            higher, lone = higher + many * chance, lone + one * (rank <= _QUEEN)


@inner
def dog_comes_back(answers: Answers) -> bool:
    """Whether the lead that the Dog passes on finds only the actor."""
    return not answers.cards[PARTNER] and not answers.cards[3]


@inner
def beat_chance(answers: Answers, seat: int, play: int) -> float:
    """That a seat can beat any play but the Dog, bombs aside."""
    kind, rank = kind_of(play), rank_of(play)
    if answers.cards[seat] < count(play & DECK):
        return 0.0
    if kind <= TRIPLE:
        return float(answers.beats[seat, kind, rank])
    if kind == FULL_HOUSE:
        return float(_HAS_THE_PAIR * answers.beats[seat, TRIPLE, rank])
    return 1 - run_holds(play, answers.hidden, answers.cards[seat] / count(answers.hidden))
