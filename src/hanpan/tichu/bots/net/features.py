"""The network's inputs, as bytes in which ONE stands for 1. Seats are counted from the actor.

Of the other hands, `write_view` and `write_move` use only their sizes and their union.
Each writer fills a row of zeros from `at`, and returns where it stopped. New inputs go at the end of a row,
so that older weights can be padded with zeros.
"""

from hanpan.kernels.declare import Bytes, count, inner
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    DECK,
    DRAGON,
    FULL_HOUSE,
    PAIR,
    PAIR_RUN,
    PHOENIX,
    SINGLE,
    SUITED,
    TRIPLE,
    above,
    at_least,
    bomb_cards,
    highest,
    kind_of,
    lowest,
    of_rank,
    points_of,
    rank_of,
    tally,
)
from hanpan.tichu.bots.kernel.round import GIFT, GIVE, GRAND, OFFER, TURN, WISH, Round
from hanpan.tichu.bots.net.conventions import follows_conventions
from hanpan.tichu.bots.net.heuristics import first_guess, is_calling, strength
from hanpan.tichu.bots.net.odds import beaters, higher_singles, none_of, run_holds, set_holds
from hanpan.tichu.bots.net.plan import plan

ONE = 16
VIEW_SIZE, MOVE_SIZE, TABLE_SIZE = 448, 272, 368
TACTICS = 128  # Where a move's row goes on with `write_tactics`.
GUESS = 0  # Where a move's row holds the first guess.
FACES = 17  # The four special cards, then the ranks from 2 to A.


@inner
def face_of(card: int) -> int:
    return highest(card) + 2 if card & SUITED else count(card - 1)


@inner
def write_faces(row: Bytes, at: int, cards: int) -> int:
    """Each special card as 1, and each other card as a half."""
    counts = tally(cards)
    for special in range(4):
        row[at + special] = ONE * (cards >> special & 1)
    for rank in range(2, ACE + 1):
        row[at + rank + 2] = ONE // 2 * (counts >> 4 * rank - 4 & 15)
    return at + FACES


@inner
def write_ranks(row: Bytes, at: int, ranks: int) -> int:
    for rank in range(2, ACE + 1):
        row[at + rank - 2] = ONE * (ranks >> 4 * rank - 4 & 1)
    return at + 13


@inner
def write_plan(row: Bytes, at: int, hand: int, planned: tuple[int, int], threats: int) -> int:
    """How a hand will play out, and which of its plays the cards in `threats` can beat."""
    plays, rest = planned
    theirs = tally(threats & SUITED)
    twos, threes = at_least(rest, 2), at_least(rest, 3)
    singles, pairs = at_least(rest, 1) & ~twos, twos & ~threes
    safe = above(max(highest(theirs) - 1, 0))
    safe_pairs = above(max(highest(at_least(theirs, 2)) - 1, 0))
    safe_triples = above(max(highest(at_least(theirs, 3)) - 1, 0))
    weak = singles & ~safe
    masters = count(hand & SUITED & 15 * safe) + count(hand & (DRAGON | PHOENIX))
    row[at + min(plays, 8)] = ONE
    row[at + 9] = 4 * plays
    row[at + 10] = 2 * count(hand)
    row[at + 11] = 8 * count(weak)
    row[at + 12] = 8 * count(pairs & ~safe_pairs)
    row[at + 13] = 8 * count(threes & ~safe_triples)
    row[at + 14] = 8 * masters
    row[at + 15] = ONE * (count(twos & safe_pairs) + count(threes & safe_triples))
    row[at + 16] = 4 * (plays - 2 * masters)
    row[at + 17] = 2 * ONE * (bomb_cards(hand) != 0)
    row[at + 18] = 2 * (ACE - lowest(weak)) if weak else 0
    row[at + 19] = 2 * (ACE - lowest(weak & weak - 1)) if weak & weak - 1 else 0
    row[at + 20] = 2 * highest(twos)
    row[at + 21] = 2 * highest(threes)
    row[at + 22] = 2 * highest(hand & SUITED)
    row[at + 23] = points_of(hand) // 3
    return write_ranks(row, at + 24, singles)


@inner
def cards_left(game: Round, seat: int) -> int:
    """A seat's number of cards, whatever it has given so far."""
    return 14 if game.phase == GIVE else count(game.hands[seat & 3])


@inner
def unseen(game: Round) -> int:
    seen = game.hands[game.actor]
    for seat in range(4):
        seen |= game.played[seat] | (game.given[game.actor, seat] if game.phase == GIVE else 0)
    return int(DECK & ~seen)


@inner
def _write_public(row: Bytes, game: Round) -> int:
    me, top = game.actor, game.top
    row[game.phase] = ONE
    if game.phase == GIVE:
        row[6 + game.gives % 3] = ONE
    row[9 + kind_of(top)] = ONE
    if top:
        row[17 + rank_of(top)] = ONE
        row[33 + ((game.owner - me) & 3)] = ONE
        row[37 + game.passes] = ONE
        row[41], row[42] = 2 * rank_of(top), 3 * count(top & DECK)
        row[43], row[44] = points_of(game.trick) * 4 // 5, count(game.trick)
    if game.wish:
        row[45] = row[44 + game.wish] = ONE
    ours, theirs = game.totals[me & 1], game.totals[1 - (me & 1)]
    row[59] = max(0, min(600, ours - game.target + 600)) // 20
    row[60] = max(0, min(600, theirs - game.target + 600)) // 20
    row[61] = max(0, min(200, ours - game.target + 200)) // 8
    row[62] = max(0, min(200, theirs - game.target + 200)) // 8
    row[63] = max(-800, min(800, ours - theirs)) // 25
    at = 64
    for offset in range(4):
        seat = (me + offset) & 3
        left = cards_left(game, seat)
        row[at + min(left, 7)] = ONE
        row[at + 8], row[at + 9] = 2 * left, ONE * (left == 14)
        row[at + 10] = 2 * ONE * is_calling(game, seat)
        row[at + 11] = ONE * (game.calls[seat] == 200)
        row[at + 12] = ONE * (game.calls[seat] != 0)
        row[at + 13] = ONE * (game.first == seat)
        row[at + 14] = game.taken[seat] // 3
        row[at + 15] = ONE * (game.phase == OFFER and game.turn == seat)
        at += 16
    return at


@inner
def write_view(row: Bytes, game: Round) -> int:
    """What the actor knows."""
    me = game.actor
    hand, hidden = game.hands[me], unseen(game)
    at = write_faces(row, _write_public(row, game), hand)
    planned = plan(hand)
    at = write_plan(row, at, hand, planned, hidden)
    for many in range(2, 4):
        at = write_ranks(row, at, at_least(tally(hand), many))
    # Written as what is gone, so that the row stays mostly zeros.
    at = write_faces(row, at, DECK & ~hidden)
    for many in range(1, 4):
        at = write_ranks(row, at, ~at_least(tally(hidden), many))
    row[at] = 4 * count(at_least(tally(hidden), 4))
    row[at + 1] = 2 * highest(hidden & SUITED)
    row[at + 2] = ONE * (hand & of_rank(game.wish) != 0)
    row[at + 3] = points_of(hidden) // 4
    at += 4
    for offset in range(1, 4):
        seat = (me + offset) & 3
        at = write_faces(row, at, game.played[seat])
        at = write_faces(row, at, game.given[me, seat] & ~game.played[seat])
        for kind in (SINGLE, PAIR, TRIPLE):
            row[at] = 2 * (16 - game.passed_on[seat, kind]) if game.passed_on[seat, kind] else 0
            at += 1
    at += 5  # unused
    if game.phase != GIVE and game.phase != GRAND:
        _write_risks(row, at, game, hand, planned[1], hidden)
        if follows_conventions(game, me):
            _write_received(row, at + 8, game)
    return at + 64


@inner
def _write_received(row: Bytes, at: int, game: Round) -> None:
    me = game.actor
    for offset in range(1, 4):
        card = game.given[(me + offset) & 3, me]
        if card:
            row[at + face_of(card)] = ONE
        at += FACES
    received, given = strength(game.given[me ^ 2, me]), strength(game.given[me, me ^ 2])
    row[at], row[at + 1] = ONE, 3 * (received - 10)
    row[at + 2], row[at + 3] = ONE * (received >= ACE), ONE * (given >= ACE)
    row[at + 4] = ONE * (received < 10)


@inner
def _share(game: Round, seat: int, size: int, hidden: int) -> float:
    """A seat's part of the unseen cards, or 0 if it has too few for a play of this size."""
    cards = count(game.hands[seat & 3])
    return cards / count(hidden) if cards >= size else 0.0


@inner
def _write_risks(row: Bytes, at: int, game: Round, hand: int, rest: int, hidden: int) -> None:
    """How many of a hand's singles and sets an opponent is likely to beat, and how many not."""
    after, before = game.actor + 1, game.actor + 3
    share = min(1.0, _share(game, after, 1, hidden) + _share(game, before, 1, hidden))
    ranks, twos, threes = at_least(rest, 1), at_least(rest, 2), at_least(rest, 3)
    lost_singles = lost_sets = worst = best = 0.0
    won = 1.0 * count(hand & (DRAGON | PHOENIX))
    while ranks:
        bit, rank = ranks & -ranks, lowest(ranks)
        ranks ^= bit
        if bit & twos:
            size = 3 if bit & threes else 2
            holds = set_holds(size, rank, hidden, _share(game, after, size, hidden))
            holds *= set_holds(size, rank, hidden, _share(game, before, size, hidden))
            lost_sets += 1 - holds
        else:
            holds = none_of(higher_singles(rank, hidden), share)
            lost_singles += 1 - holds
        won += holds
        worst, best = max(worst, 1 - holds), max(best, holds)
    lost = lost_singles + lost_sets
    row[at], row[at + 1], row[at + 2] = int(8 * lost_singles), int(8 * lost_sets), int(8 * won)
    row[at + 3] = int(2 * ONE * max(0.0, 1 - (lost - worst)))  # The worst play can go last.
    row[at + 4] = int(ONE * max(-2.0, min(2.0, won - lost + worst)))
    row[at + 5] = int(ONE * best)
    row[at + 6] = 4 * min(8, higher_singles(highest(hand & SUITED), hidden))
    row[at + 7] = int(ONE * share)


@inner
def _write_chances(row: Bytes, at: int, game: Round, play: int, hidden: int) -> None:
    """The chance that each other seat cannot beat a play, bombs aside, and that neither opponent can."""
    kind, rank, size = kind_of(play), rank_of(play), count(play & DECK)
    both = 1.0
    for offset in range(1, 4):
        seat = (game.actor + offset) & 3
        share = _share(game, seat, size, hidden)
        if kind == SINGLE:
            known = game.given[game.actor, seat] & ~game.played[seat]
            holds = 0.0 if higher_singles(rank, known) else none_of(higher_singles(rank, hidden), share)
            holds = 1.0 if play & DRAGON else holds
        elif kind <= TRIPLE or kind == FULL_HOUSE:
            holds = set_holds(min(size, 3), rank, hidden, share)
        else:
            holds = run_holds(play, hidden, share)
        row[at + offset] = int(ONE * holds)
        both *= holds if offset & 1 else 1.0
    row[at] = int(2 * ONE * both)


@inner
def is_playing(game: Round) -> bool:
    return bool(game.phase == TURN or game.phase == OFFER)


@inner
def hand_after(game: Round, move: int) -> int:
    return int(game.hands[game.actor] & ~(move if is_playing(game) or game.phase == GIVE else 0))


@inner
def write_move(row: Bytes, game: Round, move: int, planned: tuple[int, int], plays_before: int) -> int:
    """A candidate move, and the hand that it leaves, of which `planned` is the plan."""
    me, hidden, left = game.actor, unseen(game), hand_after(game, move)
    at = write_plan(row, 1, left, planned, hidden)
    saved = plays_before - planned[0]
    row[GUESS] = int(ONE * max(-7.5, min(7.5, first_guess(game, move, saved))))
    at = write_faces(row, at, left)
    row[at] = 12 * max(saved, -6)
    if game.phase == GIFT:
        row[at + 1] = ONE if move == (me + 1) & 3 else -ONE
        row[at + 2] = 2 * cards_left(game, move)
        row[at + 3] = ONE * (game.calls[move] != 0)
    elif game.phase == WISH:
        row[at + 4 + move] = ONE
        row[at + 21] = 8 * count(left & of_rank(move))
        row[at + 22] = ONE * (game.given[me, (me + 1) & 3] & of_rank(move) != 0)
        row[at + 23] = ONE * (game.given[me, me ^ 2] & of_rank(move) != 0)
        row[at + 24] = ONE * (game.given[me, (me + 3) & 3] & of_rank(move) != 0)
    elif game.phase != GRAND:
        _write_cards(row, at + 4, game, move, hidden)
    at += 57
    if is_playing(game):
        _write_risks(row, at, game, left, planned[1], hidden)
        if move or game.top:  # After a pass, the play on the table is the one to beat.
            _write_chances(row, at + (8 if move else 12), game, move if move else game.top, hidden)
    return at + 16


@inner
def _write_cards(row: Bytes, at: int, game: Round, move: int, hidden: int) -> None:
    me, cards, kind = game.actor, move & DECK, kind_of(move)
    giving = game.phase == GIVE
    row[at + 21 + (8 if giving else kind)] = ONE
    if not cards:
        return
    rank = strength(cards) if giving else rank_of(move)
    size = count(cards)
    row[at + rank] = ONE
    for special in range(4):
        row[at + 17 + special] = ONE * (cards >> special & 1)
    row[at + 30], row[at + 31] = 2 * rank, 4 * size
    row[at + 32] = points_of(cards) * 4 // 5
    row[at + 33] = 8 * count(game.hands[me] & of_rank(highest(cards & SUITED)) & ~cards)
    row[at + 34] = 8 * count(cards & of_rank(ACE))
    if giving:
        row[at + 35] = ONE * (game.given[me, (me + 1) & 3] & of_rank(highest(cards & SUITED)) != 0)
        return
    plain, with_wild = beaters(move, hidden, 0), beaters(move, hidden, count(hidden & PHOENIX))
    row[at + 36], row[at + 37] = 3 * min(plain, 12), 3 * min(with_wild, 12)
    row[at + 38], row[at + 39] = ONE * (plain == 0), ONE * (with_wild == 0)
    row[at + 40] = ONE * (with_wild <= 2)
    left = game.hands[me] & ~cards
    row[at + 41] = 8 * min(3, beaters(move, left, count(left & PHOENIX)))
    row[at + 42] = 2 * (rank - rank_of(game.top)) if game.top else 0
    row[at + 43] = 2 * lowest(cards & SUITED) if kind >= PAIR_RUN else 0
    for offset in range(1, 4):
        seat = (me + offset) & 3
        row[at + 41 + 3 * offset] = ONE * (cards_left(game, seat) == size)
        row[at + 42 + 3 * offset] = ONE * (cards_left(game, seat) < size)
        passed_on = game.passed_on[seat, kind] if kind <= TRIPLE else 0
        row[at + 43 + 3 * offset] = ONE * (0 < passed_on <= rank)


@inner
def _whole_hand(game: Round, seat: int) -> int:
    hand = game.hands[seat & 3] | game.undealt[seat & 3]
    if game.phase == GIVE:
        for giver in range(4):
            hand |= game.given[giver, seat & 3]
    return int(hand)


@inner
def write_table(row: Bytes, game: Round) -> int:
    """Everything, all hands included. Only the critic, in training, sees this."""
    at = _write_public(row, game)
    for seat in range(game.actor, game.actor + 4):
        hand = _whole_hand(game, seat)
        at = write_faces(row, at, hand)
        threats = _whole_hand(game, seat + 1) | _whole_hand(game, seat + 3)
        at = write_plan(row, at, hand, plan(hand), threats)
        if game.top and count(hand) >= count(game.top & DECK):
            row[at] = ONE * (beaters(game.top, hand, count(hand & PHOENIX)) > 0)
        at += 2  # The second place is for the trainer, to say who plays the seat.
    return at
