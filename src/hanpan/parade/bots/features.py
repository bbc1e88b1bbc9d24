"""What the network is told about a position: a list of facts, each the number of a row of weights.

The position is the one just after a seat's play, as that seat sees it before looking at the card it drew.
No fact names a colour, so whatever is learned about one colour holds for all six.
"""

from typing import Any

from hanpan.kernels.declare import count as count_bits
from hanpan.kernels.declare import inner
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
FACTS = LINE_LENGTH + 24

MOST_FACTS = 128
STAGES = 8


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


@inner
def list_facts(game: Game, seat: int, facts: Any) -> int:
    """Write the facts for the seat that just played, and return how many there are."""
    size = 0
    leads = 0  # four bits a colour
    standings = 0  # likewise: 0 none collected, 1 far behind, 2 close, 3 a majority
    threats = 0  # eight bits a colour: the lead, and what the rival stands to lose
    for colour in range(COLOURS):
        count, points = game.counts[seat, colour], game.points[seat, colour]
        to_come = VALUES - count
        rival = 0  # the rival's cards and then its points, in one number
        for other in range(game.seats):
            if other != seat:
                to_come -= game.counts[other, colour]
                rival = max(rival, game.counts[other, colour] * 64 + game.points[other, colour])
        ahead = count - (rival >> 6)
        lead = _within(ahead, LEADS // 2)
        standing = 0 if count == 0 else 1 + (ahead >= game.majority_lead - 2) + (ahead >= game.majority_lead)
        leads |= (lead if count else LEADS) << 4 * colour
        standings |= standing << 4 * colour
        threats |= (lead * 8 + min((rival & 63) >> 2, 7)) << 8 * colour
        in_line = game.line & game.of_colour[colour]
        facts[size] = LEAD_AND_COUNT + lead * 8 + min(count, 7)
        facts[size + 1] = LEAD_AND_POINTS + lead * 20 + min(points >> 1, 19)
        facts[size + 2] = LEAD_AND_CARDS_TO_COME + (lead * 8 + min(to_come, 7)) * 4 + min(points >> 3, 3)
        facts[size + 3] = LEAD_AND_RIVAL_POINTS + lead * 14 + min((rival & 63) // 3, 13)
        facts[size + 4] = (
            STANDING_AND_LINE
            + (standing * 4 + min(count_bits(in_line), 3)) * 6
            + min(face_points(game, in_line) >> 2, 5)
        )
        size += 5

    for place in range(HAND - 1):
        card = game.hands[seat, place]
        taken = leavers(game, card)
        cost = min(1 + face_points(game, taken) // 3, 7) if taken else 0
        facts[size] = HELD_AND_LEAD + value_of(card) * (LEADS + 1) + (leads >> 4 * colour_of(card) & 15)
        facts[size + 1] = HELD_AND_COST + value_of(card) * 8 + cost
        facts[size + 2] = HELD_AND_RIVAL_POINTS + (threats >> 8 * colour_of(card) & 255)
        size += 3

    line = game.line
    for from_end in range(line_length(game)):
        card = last_card(game, line)
        line &= line - 1
        standing = standings >> 4 * colour_of(card) & 3
        facts[size] = LINE_CARD + (min(from_end, 11) * VALUES + value_of(card)) * 4 + standing
        size += 1

    count_scores(game)
    best = second = 400
    for step in range(1, game.seats):
        other = seat + step if seat + step < game.seats else seat + step - game.seats
        gap = game.scores[other] - game.scores[seat]
        best, second = min(best, gap), min(second, max(best, gap))
        facts[size] = COLOURS_HELD + step * (COLOURS + 1) + game.colours_held[other]
        facts[size + 1] = GAP_BY_SEAT + step * 21 + _within(gap >> 2, 10)
        size += 2
    turns_left = 8 + game.pile_size if game.last_turns == NOT_ENDING else game.last_turns
    facts[size] = COLOURS_HELD + game.colours_held[seat]
    facts[size + 1] = GAP_TO_BEST + _within(best, GAPS // 2)
    facts[size + 2] = GAP_TO_SECOND + _within(second, GAPS // 2)
    facts[size + 3] = TURNS_LEFT + turns_left
    facts[size + 4] = LINE_LENGTH + min(line_length(game), 23)
    return size + 5
