"""Parade's rules a second time, for speed: a game is one flat record, and a batch is an array of them.

The line never closes up. Each card that joins it takes the next lower bit of a 64-bit mask (at most 58
ever do), so the cards that a play takes are a few operations on masks, whatever the line's length.
"""

from ctypes import Structure, c_int8, c_int16, c_int64, c_uint64
from typing import Annotated, Any, TypeAlias

from hanpan.kernels.declare import count as count_bits
from hanpan.kernels.declare import inner, signed, trailing_zeros, unsigned

COLOURS = 6
VALUES = 11
CARDS = COLOURS * VALUES
HAND = 5
FIRST_LINE = 6
MOST_SEATS = 6
FRONT_SLOT = 62
NOT_ENDING = -1
PAIRS = 6  # the ways to keep two of four cards


class Game(Structure):
    _fields_ = (
        ("random", c_uint64),
        (
            "line",
            c_int64,
        ),  # a bit for each slot whose card is still there; the lowest is the end
        ("of_colour", c_int64 * COLOURS),  # the slots of each colour
        ("at_most", c_int64 * (VALUES + 1)),  # the slots of each value or less
        ("slots", c_int8 * 64),
        ("pile", c_int8 * CARDS),  # drawn from the top, at pile_size - 1
        ("hands", c_int8 * HAND * MOST_SEATS),  # the last place holds the card just drawn
        ("counts", c_int8 * 8 * MOST_SEATS),  # collected cards, by colour
        ("points", c_int8 * 8 * MOST_SEATS),  # their face values, by colour
        ("colours_held", c_int8 * MOST_SEATS),
        ("kept", c_int8 * MOST_SEATS),  # where cards are kept one at a time: a bit for each place chosen
        ("scores", c_int16 * MOST_SEATS),
        ("next_slot", c_int8),
        ("pile_size", c_int8),
        ("seats", c_int8),
        ("turn", c_int8),
        ("last_turns", c_int8),  # turns left once the end is set off, and NOT_ENDING before
        ("majority_lead", c_int8),  # by how many cards a majority must lead: 0, or 2 for two players
    )


Games: TypeAlias = Annotated[Any, Game]


def new_game(seats: int, random: int, two_player_lead: bool = True) -> Game:
    """A game that waits to be dealt."""
    return Game(random=random, seats=seats, majority_lead=2 if seats == 2 and two_player_lead else 0)


@inner
def places_of(pair: int) -> tuple[int, int]:
    """One of the PAIRS as two places in the hand: (0, 1), (0, 2), (0, 3), (1, 2), (1, 3) or (2, 3)."""
    return 0x211000 >> 4 * pair & 15, 0x332321 >> 4 * pair & 15


@inner
def colour_of(card: int) -> int:
    return card >> 4


@inner
def value_of(card: int) -> int:
    return card & 15


@inner
def below(game: Game, bound: int) -> int:
    """A random number from 0 to bound - 1, from the game's own stream."""
    game.random = game.random * unsigned(6364136223846793005) + unsigned(1442695040888963407)
    return signed(game.random >> unsigned(33)) * bound >> 31


@inner
def join_line(game: Game, card: int) -> None:
    slot = 1 << game.next_slot
    game.slots[game.next_slot] = card
    game.next_slot -= 1
    game.line |= slot
    game.of_colour[colour_of(card)] |= slot
    for value in range(VALUES + 1):
        game.at_most[value] |= slot if value >= value_of(card) else 0


@inner
def collect(game: Game, seat: int, card: int) -> None:
    colour = colour_of(card)
    game.colours_held[seat] += game.counts[seat, colour] == 0
    game.counts[seat, colour] += 1
    game.points[seat, colour] += value_of(card)


@inner
def draw(game: Game) -> int:
    game.pile_size -= 1
    card: int = game.pile[game.pile_size]
    return card


@inner
def clear(game: Game) -> None:
    """Empty the line and the collections."""
    game.line = 0
    game.next_slot = FRONT_SLOT
    game.last_turns = NOT_ENDING
    for value in range(VALUES + 1):
        game.at_most[value] = 0
    for colour in range(COLOURS):
        game.of_colour[colour] = 0
    for seat in range(game.seats):
        game.colours_held[seat] = game.kept[seat] = 0
        for colour in range(COLOURS):
            game.counts[seat, colour] = 0
            game.points[seat, colour] = 0


@inner
def deal(game: Game) -> None:
    for size in range(CARDS):
        place = below(game, size + 1)
        game.pile[size] = game.pile[place]
        game.pile[place] = size // VALUES << 4 | size % VALUES
    game.turn = below(game, game.seats)
    deal_from_pile(game)


@inner
def deal_from_pile(game: Game) -> None:
    clear(game)
    game.pile_size = CARDS
    for seat in range(game.seats):
        for place in range(HAND):
            game.hands[seat, place] = draw(game)
    for _ in range(FIRST_LINE):
        join_line(game, draw(game))


@inner
def leavers(game: Game, card: int) -> int:
    """The slots whose cards leave the line if `card` is played."""
    exposed: int = game.line
    for safe in range(VALUES - 1):  # a fixed length compiles to code without branches
        exposed &= exposed - (safe < value_of(card))
    matching: int = game.of_colour[colour_of(card)] | game.at_most[value_of(card)]
    return exposed & matching


@inner
def last_card(game: Game, slots: int) -> int:
    """Of the cards in these slots, the one nearest the line's end."""
    card: int = game.slots[trailing_zeros(slots)]
    return card


@inner
def face_points(game: Game, slots: int) -> int:
    points = 0
    while slots:
        points += value_of(last_card(game, slots))
        slots &= slots - 1
    return points


@inner
def play(game: Game, place: int) -> None:
    """The seat on turn plays the card at `place` in its hand."""
    seat = game.turn
    card = game.hands[seat, place]
    game.hands[seat, place] = game.hands[seat, HAND - 1]
    taken = leavers(game, card)
    game.line ^= taken
    while taken:
        collect(game, seat, last_card(game, taken))
        taken &= taken - 1
    join_line(game, card)
    if game.last_turns == NOT_ENDING:
        game.hands[seat, HAND - 1] = draw(game)
        if game.pile_size == 0 or game.colours_held[seat] == COLOURS:
            game.last_turns = game.seats
    else:
        game.last_turns -= 1
    game.turn = seat + 1 if seat + 1 < game.seats else 0


@inner
def keep(game: Game, seat: int, pair: int) -> None:
    """Once the last turn is played, add one of PAIRS from the seat's four cards to its collection."""
    for place in places_of(pair):
        collect(game, seat, game.hands[seat, place])


@inner
def most_elsewhere(game: Game, seat: int, colour: int) -> int:
    """The most cards of a colour that any other seat has collected."""
    most = 0
    for other in range(game.seats):
        most = max(most, game.counts[other, colour] if other != seat else 0)
    return most


@inner
def for_majority(game: Game, colour: int) -> int:
    """How many cards of a colour a seat must hold to count them at a point each."""
    most = 0
    fewest = VALUES
    for seat in range(game.seats):
        most = max(most, game.counts[seat, colour])
        fewest = min(fewest, game.counts[seat, colour])
    needed: int = max(most, fewest + game.majority_lead)
    return needed


@inner
def count_scores(game: Game) -> None:
    """Fill `game.scores` from the collections as they stand."""
    for seat in range(game.seats):
        game.scores[seat] = 0
    for colour in range(COLOURS):
        needed = for_majority(game, colour)
        for seat in range(game.seats):
            count = game.counts[seat, colour]
            game.scores[seat] += count if count >= needed else game.points[seat, colour]


@inner
def _standing(game: Game, seat: int) -> int:
    standing: int = game.scores[seat] * 128
    for colour in range(COLOURS):
        standing += game.counts[seat, colour]
    return standing


@inner
def win_share(game: Game, seat: int) -> float:
    """The seat's share of the win, once the scores are counted."""
    own = _standing(game, seat)
    level = 0
    for other in range(game.seats):
        standing = _standing(game, other)
        if standing < own:
            return 0.0
        level += standing == own
    return 1.0 / level


@inner
def line_length(game: Game) -> int:
    return count_bits(game.line)
