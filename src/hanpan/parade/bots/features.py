"""What the network is told about a position: a list of facts, each the number of a row of weights.

The position is the one just after a seat's play, as that seat sees it before looking at the card it drew.
No fact names a colour, so whatever is learned about one colour holds for all six.
"""

from ctypes import Structure, c_int16

from hanpan.kernels.declare import count as count_bits
from hanpan.kernels.declare import hot, inner
from hanpan.parade.bots.kernel import (
    COLOURS,
    HAND,
    MOST_SEATS,
    NOT_ENDING,
    VALUES,
    Game,
    colour_of,
    count_scores,
    face_points,
    last_card,
    leavers,
    line_length,
    value_of,
)

LEADS = 9  # a seat's lead in a colour over its nearest rival, from -4 to 4 cards
GAPS = 81  # a difference between scores, from -40 to 40

# Where each family of facts starts. Shipped weights depend on this layout.
LEAD_AND_COUNT = 0
LEAD_AND_POINTS = LEAD_AND_COUNT + LEADS * 8
LEAD_AND_CARDS_TO_COME = LEAD_AND_POINTS + LEADS * 20
LEAD_AND_RIVAL_POINTS = LEAD_AND_CARDS_TO_COME + LEADS * 8 * 4
STANDING_AND_LINE = LEAD_AND_RIVAL_POINTS + LEADS * 14
HELD_AND_LEAD = STANDING_AND_LINE + 4 * 4 * 6
HELD_AND_COST = HELD_AND_LEAD + VALUES * (LEADS + 1)
HELD_AND_RIVAL_POINTS = HELD_AND_COST + VALUES * 8
LINE_CARD = HELD_AND_RIVAL_POINTS + LEADS * 8
COLOURS_HELD = LINE_CARD + 12 * VALUES * 4
GAP_BY_SEAT = COLOURS_HELD + MOST_SEATS * (COLOURS + 1)
GAP_TO_BEST = GAP_BY_SEAT + MOST_SEATS * 21
GAP_TO_SECOND = GAP_TO_BEST + GAPS
TURNS_LEFT = GAP_TO_SECOND + GAPS
LINE_LENGTH = TURNS_LEFT + 64
LEAD_AND_STAGE = LINE_LENGTH + 24  # The first weights had only the facts before this one.
STAGES = 8
RIVAL_IN_COLOUR = LEAD_AND_STAGE + (LEADS + 1) * STAGES
NEXT_SEAT_AND_LINE = RIVAL_IN_COLOUR + 4 * 4 * 8
UNSEEN_IN_COLOUR = NEXT_SEAT_AND_LINE + 5 * 3 * 6
HELD_AND_STAGE = UNSEEN_IN_COLOUR + 8 * 8
FACTS = HELD_AND_STAGE + VALUES * STAGES

TABLE = COLOURS  # the group of the facts that are about no one colour


class Facts(Structure):
    """A group for each colour, and one for the table."""

    _fields_ = (("rows", c_int16 * 40 * (TABLE + 1)), ("sizes", c_int16 * 8))


@inner
def _within(number: int, reach: int) -> int:
    """A number from -reach to reach, counted from 0."""
    return min(max(number, -reach), reach) + reach


@inner
def stage(game: Game, seat: int) -> int:
    """How far the end is for the seat that just played: 0 after its last turn, 1 before it, and so on."""
    if game.last_turns != NOT_ENDING:
        return 1 if game.last_turns == game.seats else 0
    turns = game.pile_size // game.seats
    return int(min(2 + turns if turns < 2 else 4 + (turns - 2) // 3, STAGES - 1))


@hot
def _note(facts: Facts, group: int, row: int) -> None:
    facts.rows[group, facts.sizes[group]] = row
    facts.sizes[group] += 1


@hot
def _standing(game: Game, count: int, ahead: int) -> int:
    """In a colour: 0 none collected, 1 far behind, 2 close, 3 a majority."""
    return int(0 if count == 0 else 1 + (ahead >= game.majority_lead - 2) + (ahead >= game.majority_lead))


@inner
def list_facts(game: Game, seat: int, facts: Facts) -> None:
    """Write the facts for the seat that just played."""
    count_scores(game)
    at_stage, after = stage(game, seat), game.turn
    leads = 0  # four bits a colour
    standings = 0  # likewise
    threats = 0  # eight bits a colour: the lead, and what the rival stands to lose
    held = 0  # ten bits a colour: the cards in the hand, and then their points
    for place in range(HAND - 1):
        card = game.hands[seat, place]
        held += 64 + value_of(card) << 10 * colour_of(card)
    for colour in range(COLOURS):
        count, points = game.counts[seat, colour], game.points[seat, colour]
        to_come, points_to_come = VALUES - count, 55 - points
        rival = 0  # the rival's cards and then its points, in one number
        for other in range(game.seats):
            if other != seat:
                to_come -= game.counts[other, colour]
                points_to_come -= game.points[other, colour]
                rival = max(rival, game.counts[other, colour] * 64 + game.points[other, colour])
        ahead, most = count - (rival >> 6), max(count, rival >> 6)
        lead, standing = _within(ahead, LEADS // 2), _standing(game, count, ahead)
        leads |= (lead if count else LEADS) << 4 * colour
        standings |= standing << 4 * colour
        threats |= (lead * 8 + min((rival & 63) >> 2, 7)) << 8 * colour
        in_line = game.line & game.of_colour[colour]
        line_cards, line_points = count_bits(in_line), face_points(game, in_line)
        unseen = to_come - line_cards - (held >> 10 * colour + 6 & 15)
        unseen_points = points_to_come - line_points - (held >> 10 * colour & 63)
        theirs = game.counts[after, colour]
        next_standing = 1 + min(most - theirs, 3) if theirs else 0
        row = facts.rows[colour]
        row[0] = LEAD_AND_COUNT + lead * 8 + min(count, 7)
        row[1] = LEAD_AND_POINTS + lead * 20 + min(points >> 1, 19)
        row[2] = LEAD_AND_CARDS_TO_COME + (lead * 8 + min(to_come, 7)) * 4 + min(points >> 3, 3)
        row[3] = LEAD_AND_RIVAL_POINTS + lead * 14 + min((rival & 63) // 3, 13)
        row[4] = STANDING_AND_LINE + (standing * 4 + min(line_cards, 3)) * 6 + min(line_points >> 2, 5)
        row[5] = LEAD_AND_STAGE + (lead if count else LEADS) * STAGES + at_stage
        row[6] = NEXT_SEAT_AND_LINE + (next_standing * 3 + min(line_cards, 2)) * 6 + min(line_points >> 2, 5)
        row[7] = UNSEEN_IN_COLOUR + min(unseen, 7) * 8 + min(unseen_points // 5, 7)
        size = 8
        for other in range(game.seats):
            danger = min(max(game.scores[other] - game.scores[seat] + 12 >> 3, 0), 3)
            behind = min(most - game.counts[other, colour], 3)
            row[size] = RIVAL_IN_COLOUR + (danger * 4 + behind) * 8 + min(game.points[other, colour] >> 2, 7)
            size += (other != seat) & (game.counts[other, colour] > 0)
        facts.sizes[colour] = size

    facts.sizes[TABLE] = 0
    for place in range(HAND - 1):
        card = game.hands[seat, place]
        colour, value, taken = colour_of(card), value_of(card), leavers(game, card)
        cost = min(1 + face_points(game, taken) // 3, 7) if taken else 0
        _note(facts, colour, HELD_AND_LEAD + value * (LEADS + 1) + (leads >> 4 * colour & 15))
        _note(facts, colour, HELD_AND_RIVAL_POINTS + (threats >> 8 * colour & 255))
        _note(facts, TABLE, HELD_AND_COST + value * 8 + cost)
        _note(facts, TABLE, HELD_AND_STAGE + value * STAGES + at_stage)

    line = game.line
    for from_end in range(line_length(game)):
        card = last_card(game, line)
        line &= line - 1
        standing = standings >> 4 * colour_of(card) & 3
        _note(
            facts, colour_of(card), LINE_CARD + (min(from_end, 11) * VALUES + value_of(card)) * 4 + standing
        )
    _list_scores(game, seat, facts)


@hot
def _list_scores(game: Game, seat: int, facts: Facts) -> None:
    best = second = 400
    for step in range(1, game.seats):
        other = seat + step if seat + step < game.seats else seat + step - game.seats
        gap = game.scores[other] - game.scores[seat]
        best, second = min(best, gap), min(second, max(best, gap))
        _note(facts, TABLE, COLOURS_HELD + step * (COLOURS + 1) + game.colours_held[other])
        _note(facts, TABLE, GAP_BY_SEAT + step * 21 + _within(gap >> 2, 10))
    turns_left = 8 + game.pile_size if game.last_turns == NOT_ENDING else game.last_turns
    _note(facts, TABLE, COLOURS_HELD + game.colours_held[seat])
    _note(facts, TABLE, GAP_TO_BEST + _within(best, GAPS // 2))
    _note(facts, TABLE, GAP_TO_SECOND + _within(second, GAPS // 2))
    _note(facts, TABLE, TURNS_LEFT + turns_left)
    _note(facts, TABLE, LINE_LENGTH + min(line_length(game), 23))
