"""One round of Tichu as a flat record, with one seat to decide at a time.

What people do at once is put in order: Grand Tichu and the exchange go seat by seat, and whoever
holds a bomb is asked about it after each play and again before a trick is collected.
"""

from ctypes import Structure, c_float, c_int64, c_uint64
from typing import Annotated, Any, TypeAlias

from hanpan.kernels.declare import Ints, count, hot, inner, signed, trailing_zeros, unsigned
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    TRIPLE,
    bomb_cards,
    kind_of,
    of_rank,
    points_of,
    rank_of,
)
from hanpan.tichu.bots.kernel.plays import list_bombs, list_turn

# The phases, and what a move is in each:
GRAND = 0  # 0, or 1 to call
GIVE = 1  # a card; for the partner, then the next seat, then the previous one
TURN = 2  # a play, or 0 to pass
OFFER = 3  # a bomb out of turn, or 0 to hold it
WISH = 4  # a rank, or 0 for no wish
GIFT = 5  # the seat that gets the Dragon's trick
OVER = 6

NOBODY = -1
GIVE_ORDER = (2, 1, 3)


class Round(Structure):
    _fields_ = (
        ("hands", c_int64 * 4),
        ("undealt", c_int64 * 4),  # each seat's last six cards
        ("given", c_int64 * 4 * 4),  # the card that one seat gave another
        ("played", c_int64 * 4),
        ("taken", c_int64 * 4),  # card points in each seat's tricks
        ("calls", c_int64 * 4),  # 0, 100 or 200
        ("passed_on", c_int64 * 4 * 4),  # by seat and kind, the lowest opponent's play that it passed on
        ("totals", c_int64 * 2),  # the match score before this round
        ("score", c_int64 * 2),  # this round's, once it is over
        ("target", c_int64),
        ("unconventional", c_int64),  # a bit for each seat that neither follows nor reads the conventions
        ("caution", c_float * 2 * 4),  # by seat, what it adds to its bars for Tichu and Grand Tichu
        ("phase", c_int64),
        ("actor", c_int64),  # who decides now
        ("declined", c_int64),  # a bit for each seat that has declined Grand Tichu
        ("gives", c_int64),  # how many of the twelve cards have been given
        ("turn", c_int64),  # NOBODY after the last pass
        ("offers", c_int64),  # a bit for each seat still to be asked for a bomb
        ("bombless", c_int64),  # a bit for each seat found to hold no bomb since the exchange
        ("top", c_int64),
        ("owner", c_int64),
        ("passes", c_int64),
        ("trick", c_int64),  # the cards on the table
        ("wish", c_int64),
        ("out", c_int64),  # a bit for each seat that has gone out
        ("first", c_int64),  # who went out first
        ("random", c_uint64),
    )


Rounds: TypeAlias = Annotated[Any, Round]


@hot
def draw(game: Round, below: int) -> int:
    """A random number from 0 up to `below`, by SplitMix64."""
    game.random += unsigned(0x9E3779B97F4A7C15)
    mixed = (game.random ^ game.random >> unsigned(30)) * unsigned(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> unsigned(27)) * unsigned(0x94D049BB133111EB)
    return signed(mixed >> unsigned(32)) * below >> 32


@inner
def uniform(game: Round) -> float:
    return (draw(game, 1 << 24) + 0.5) / (1 << 24)


@hot
def draw_cards(game: Round, pile: Ints, size: int, many: int) -> int:
    """Take so many of the first `size` cards of a pile. The others are left at its front."""
    cards = 0
    for left in range(size, size - many, -1):
        place = draw(game, left)
        cards |= pile[place]
        pile[place] = pile[left - 1]
    return cards


@inner
def deal(game: Round, scratch: Ints) -> None:
    """Begin a round. The match score, the seats' styles and the random state stay."""
    for seat in range(4):
        game.played[seat] = game.taken[seat] = game.calls[seat] = game.score[seat & 1] = 0
        for other in range(4):
            game.given[seat, other] = game.passed_on[seat, other] = 0
    for place in range(56):
        scratch[place] = 1 << place
    for seat in range(4):
        game.hands[seat] = draw_cards(game, scratch, 56 - 14 * seat, 8)
        game.undealt[seat] = draw_cards(game, scratch, 48 - 14 * seat, 6)
    game.phase = GRAND
    game.actor = game.declined = game.gives = game.offers = game.bombless = 0
    game.top = game.passes = game.trick = game.wish = game.out = 0
    game.turn = game.owner = game.first = NOBODY


@inner
def receiver(game: Round) -> int:
    """Who gets the card that is being given."""
    return int((game.actor + GIVE_ORDER[game.gives % 3]) & 3)


@inner
def may_call(game: Round, seat: int) -> bool:
    """Whether the seat may call Tichu, which is done by setting `calls`, at any time."""
    unplayed = game.phase == GIVE or count(game.hands[seat]) == 14
    return bool(unplayed and game.phase != OVER and not game.calls[seat])


@hot
def list_moves(game: Round, out: Ints) -> int:
    """Write the actor's legal moves to `out`, and return how many there are."""
    hand = game.hands[game.actor & 3]
    if game.phase == TURN:
        return list_turn(hand, ~game.bombless >> game.actor & 1, game.top, game.wish, out)
    out[0] = 0
    if game.phase == OFFER:
        return list_bombs(hand, game.top, out, 1)
    if game.phase == GIVE:
        cards = count(hand)
        for i in range(14):  # a fixed length compiles to code without branches
            out[i] = hand & -hand
            hand &= hand - 1
        return cards
    if game.phase == WISH:
        for rank in range(2, ACE + 1):
            out[rank - 1] = rank
        return ACE
    if game.phase == GIFT:
        out[0], out[1] = (game.actor + 1) & 3, (game.actor + 3) & 3
        return 2
    out[1] = 1
    return 2 if game.phase == GRAND else 0


@hot
def step(game: Round, move: int) -> None:
    """Make one of the actor's legal moves."""
    seat = game.actor & 3
    if game.phase == TURN or game.phase == OFFER:
        if move:
            play_cards(game, seat, move)
        elif game.phase == TURN:
            pass_turn(game, seat)
        else:
            game.offers &= ~(1 << seat)
            _go_on(game)
    elif game.phase == GIVE:
        _give(game, seat, move)
    elif game.phase == GRAND:
        if move:
            game.calls[seat] = 200
        else:
            game.declined |= 1 << seat
        game.actor = (seat + 1) & 3
        if seat == 3:
            game.phase = GIVE
            for each in range(4):
                game.hands[each] |= game.undealt[each]
                game.undealt[each] = 0
    elif game.phase == WISH:
        game.wish = move
        _go_on(game)
    elif game.phase == GIFT:
        _collect(game, move)


@hot
def _give(game: Round, seat: int, card: int) -> None:
    game.given[seat, receiver(game)] = card
    game.hands[seat] ^= card
    game.gives += 1
    if game.gives < 12:
        if game.gives % 3 == 0:
            game.actor = (seat + 1) & 3
        return
    for each in range(4):
        for giver in range(4):
            game.hands[each] |= game.given[giver, each]
        if game.hands[each] & MAHJONG:
            game.turn = game.actor = each
    game.phase = TURN


@hot
def _holding(game: Round) -> int:
    """How many seats still hold cards."""
    return 4 - count(game.out)


@hot
def with_cards(game: Round, seat: int) -> int:
    """This seat, or the next one after it that holds cards."""
    return (seat + trailing_zeros(~(0x111 * game.out) >> seat)) & 3


@hot
def play_cards(game: Round, seat: int, play: int) -> None:
    cards = play & DECK
    game.hands[seat] ^= cards
    game.played[seat] |= cards
    game.trick |= cards
    game.top, game.owner, game.passes = play, seat, 0
    if cards & of_rank(game.wish):
        game.wish = 0
    if not game.hands[seat]:
        game.out |= 1 << seat
        if game.first == NOBODY:
            game.first = seat
        elif _holding(game) == 1:
            _win_trick(game)
            return
        elif game.first == seat ^ 2:
            game.score[seat & 1] = 200
            _settle_calls(game)
            return
    if cards == DOG:
        game.top = game.trick = 0
        game.turn = game.actor = with_cards(game, seat + 2)
        return
    game.turn = with_cards(game, seat + 1)
    open_offers(game, game.turn)
    if cards & MAHJONG:
        game.phase = WISH
    else:
        _go_on(game)


@hot
def pass_turn(game: Round, seat: int) -> None:
    kind, rank = kind_of(game.top), rank_of(game.top)
    known = game.passed_on[seat, kind & 3]
    informative = (kind <= TRIPLE) & (seat ^ game.owner) & ((known == 0) | (rank < known))
    game.passed_on[seat, kind & 3] = rank if informative else known
    game.passes += 1
    if game.passes < _holding(game) - (game.hands[game.owner & 3] != 0):
        game.turn = game.actor = with_cards(game, seat + 1)
        return
    game.turn = NOBODY
    open_offers(game, seat)
    _go_on(game)


@hot
def open_offers(game: Round, skipped: int) -> None:
    """Ask everyone who holds a bomb, except the seat that can throw it on its turn anyway."""
    unsure = 15 & ~game.bombless
    while unsure:
        seat = trailing_zeros(unsure)
        game.bombless |= (bomb_cards(game.hands[seat & 3]) == 0) << seat
        unsure &= unsure - 1
    game.offers = 15 & ~game.bombless & ~(0 if skipped == NOBODY else 1 << skipped)


@hot
def _go_on(game: Round) -> None:
    if game.offers:
        seat = game.owner + 1
        while not game.offers >> (seat & 3) & 1:
            seat += 1
        game.phase, game.actor = OFFER, seat & 3
    elif game.turn == NOBODY:
        _win_trick(game)
    else:
        game.phase, game.actor = TURN, game.turn


@hot
def _win_trick(game: Round) -> None:
    if game.top & DRAGON:
        game.phase, game.actor = GIFT, game.owner
    else:
        _collect(game, game.owner)


@hot
def _collect(game: Round, taker: int) -> None:
    game.taken[taker] += points_of(game.trick)
    game.top = game.trick = game.passes = 0
    game.phase = TURN
    game.turn = game.actor = with_cards(game, game.owner)
    if _holding(game) == 1:
        last = game.turn
        for seat in range(4):
            game.score[(game.first if seat == last else seat) & 1] += game.taken[seat]
        game.score[(last + 1) & 1] += points_of(game.hands[last])
        _settle_calls(game)


@inner
def _settle_calls(game: Round) -> None:
    for seat in range(4):
        game.score[seat & 1] += game.calls[seat] if seat == game.first else -game.calls[seat]
    game.phase = OVER
