"""A small network that says how well a hand fits what a seat has done: its calls, plays, passes and gifts.

Its score is the log of the hand's likelihood, up to a constant. It sees nothing that the actor does not know.
"""

from ctypes import Structure, c_float

from hanpan.kernels.declare import Bytes, count, float32, inner
from hanpan.tichu.bots.kernel.cards import DECK, PAIR, SINGLE, SUITED, TRIPLE, above, at_least, tally
from hanpan.tichu.bots.kernel.round import GIVE, GRAND, Round
from hanpan.tichu.bots.net.features import ONE, cards_left, unseen, write_faces, write_plan, write_ranks
from hanpan.tichu.bots.net.layer import apply, rounded_layer_type
from hanpan.tichu.bots.net.network import Workspace
from hanpan.tichu.bots.net.plan import plan

ROW_SIZE, WIDTH = 128, 64
# The names are those in a file of weights.
SHAPES = {"seat": (ROW_SIZE, WIDTH), "hand": (ROW_SIZE, WIDTH), "hidden": (WIDTH, WIDTH), "score": (WIDTH, 1)}


class HandWeights(Structure):
    _fields_ = (
        *((name, rounded_layer_type(*shape)) for name, shape in SHAPES.items() if name != "score"),
        ("score", c_float * (WIDTH + 1)),
    )


@inner
def write_seat(row: Bytes, game: Round, seat: int) -> None:
    """What the actor knows of another seat. A typed position does not say who played which card."""
    me, left = game.actor, cards_left(game, seat)
    row[:] = 0
    row[0], row[1] = ONE * (game.phase == GRAND), ONE * (game.phase == GIVE)
    row[1 + ((seat - me) & 3)] = ONE
    row[5] = ONE * (left + count(game.played[seat]) == 14)
    row[6 + left] = ONE
    at = 21
    for offset in range(4):
        other = (seat + offset) & 3
        row[at], row[at + 1] = ONE * (game.calls[other] == 100), ONE * (game.calls[other] == 200)
        row[at + 2], row[at + 3] = cards_left(game, other), ONE * (game.first == other)
        row[at + 4] = ONE * (game.phase == GRAND and game.declined >> other & 1 == 1)
        row[at + 5] = ONE * (game.top != 0 and game.owner == other)
        at += 6
    at = write_faces(row, at, game.played[seat])
    at = write_faces(row, at, game.given[seat, me])
    at = write_faces(row, at, game.given[me, seat])
    at = write_faces(row, at, DECK & ~unseen(game))
    for kind in (SINGLE, PAIR, TRIPLE):
        passed_on = game.passed_on[seat, kind]
        row[at], row[at + 1] = ONE * (passed_on > 0), 2 * (16 - passed_on) * (passed_on > 0)
        at += 2


@inner
def write_hand(row: Bytes, game: Round, seat: int, hand: int) -> None:
    """A hand that the seat may hold, and the hand that it then began the play with."""
    played = game.played[seat]
    gone = game.played[0] | game.played[1] | game.played[2] | game.played[3]
    counts, planned = tally(hand & SUITED), plan(hand)
    ranks, pairs, triples = at_least(counts, 1), at_least(counts, 2), at_least(counts, 3)
    lone = at_least(planned[1], 1) & ~at_least(planned[1], 2)
    row[:] = 0
    at = write_ranks(row, write_ranks(row, write_faces(row, 0, hand), pairs), triples)
    at = write_plan(row, at, hand, planned, DECK & ~gone & ~hand)
    if played:
        write_plan(row, at, hand | played, plan(hand | played), DECK & ~played & ~hand)
    at += 37
    for kind, held in ((SINGLE, lone), (SINGLE, ranks), (PAIR, pairs), (TRIPLE, triples)):
        if game.passed_on[seat, kind]:
            row[at] = 8 * count(held & above(game.passed_on[seat, kind]))
        at += 1
    played_ranks, given = at_least(tally(played & SUITED), 1), tally(game.given[seat, game.actor] & SUITED)
    row[at], row[at + 1] = 8 * count(ranks & played_ranks), 8 * count(lone & played_ranks)
    row[at + 2], row[at + 3] = ONE * count(ranks & given), ONE * count(pairs & given)
    row[at + 4] = 8 * count(lone & (given - 1)) if given else 0


@inner
def read_seat(game: Round, seat: int, weights: HandWeights, work: Workspace) -> None:
    """Do the part of `score_hand` that is the same for every hand of the seat."""
    write_seat(work.move_rows[0], game, seat)
    apply(weights.seat, work.move_rows[0], 1 / ONE, work.first[WIDTH * seat : WIDTH * (seat + 1)], work.space)


@inner
def score_hand(game: Round, seat: int, hand: int, weights: HandWeights, work: Workspace) -> float:
    joint = work.joint[:WIDTH]
    write_hand(work.move_rows[0], game, seat, hand)
    apply(weights.hand, work.move_rows[0], 1 / ONE, joint, work.space)
    for j in range(WIDTH):
        joint[j] += work.first[WIDTH * seat + j]
    apply(weights.hidden, joint, 1.0, work.hidden, work.space)
    for j in range(WIDTH):
        work.hidden[j] = max(work.hidden[j], float32(0)) * weights.score[j]
    score = float32(0)
    for j in range(WIDTH):
        score += work.hidden[j]
    return score
