"""The questions from which the network that guesses hands learns."""

from ctypes import c_int8
from typing import Annotated, Any, TypeAlias

from hanpan.kernels.declare import copy, count, entry, inner, unsigned
from hanpan.tichu.bots.kernel.cards import DECK, DOG, DRAGON, PHOENIX, above
from hanpan.tichu.bots.kernel.round import GIVE, GRAND, OVER, Round, Rounds, deal, draw
from hanpan.tichu.bots.net.features import unseen
from hanpan.tichu.bots.net.hands import ROW_SIZE, write_hand, write_seat
from hanpan.tichu.bots.net.network import RolloutWeights, Workspace
from hanpan.tichu.bots.net.player import carry_out, decide
from hanpan.tichu.bots.net.worlds import any_card

CHOICES = 4
Questions: TypeAlias = Annotated[Any, c_int8 * ROW_SIZE * (1 + CHOICES) * 2]
"""For each of two seats: the seat's row, its real hand's, and its hand's after each swap of a card."""


@entry
def write_questions(weights: RolloutWeights, work: Workspace, games: Rounds, questions: Questions) -> None:
    """`games` are two for scratch, the first with a seed."""
    game, seen, done = games[0], games[1], 0
    game.target = 1000
    while done < len(questions):
        deal(game, work.moves)
        game.unconventional = 5 * (draw(game, 6) == 0) + 10 * (draw(game, 6) == 0)
        while game.phase != OVER and done < len(questions):
            # Only the first seat decides on its exchange before any card has been given.
            for _ in range(1 if game.phase != GIVE else 3 * (game.gives == 0)):
                copy(seen, game)
                seen.random = game.random ^ unsigned(draw(game, 1 << 30))
                if draw(seen, 6) == 0 and game.phase != GRAND and game.phase != GIVE:
                    _forget_history(seen)
                done += _write_question(seen, questions[done]) if done < len(questions) else 0
            stake, move = decide(game, weights, work)
            carry_out(game, stake, move)


@inner
def _forget_history(game: Round) -> None:
    """As in a typed position, which names all the cards that are gone, or the high ones, or none."""
    gone = game.played[0] | game.played[1] | game.played[2] | game.played[3]
    gone &= (DECK, 15 * above(10) | DOG | PHOENIX | DRAGON, 0)[draw(game, 3)]
    for seat in range(4):
        game.played[seat] &= game.trick
        for other in range(4):
            game.given[seat, other] = game.passed_on[seat, other] = 0
    game.played[game.actor] |= gone & ~game.trick


@inner
def _write_question(game: Round, rows: Any) -> int:
    """A card is swapped with another seat, or with the cards in no hand. Returns 0 if there are too few."""
    me, first = game.actor, draw(game, 3)
    one, other = (me + 1 + first) & 3, (me + 1 + (first + 1 + draw(game, 2)) % 3) & 3
    own, theirs = game.hands[one] & ~game.given[me, one], game.hands[other] & ~game.given[me, other]
    in_no_hand = unseen(game) & ~(game.hands[0] | game.hands[1] | game.hands[2] | game.hands[3])
    with_hand = not in_no_hand or draw(game, 2) == 0
    theirs = theirs if with_hand else in_no_hand
    if not own or count(theirs) < CHOICES - 1:
        return 0
    write_seat(rows[0, 0], game, one)
    write_seat(rows[1, 0], game, other)
    card = swapped = any_card(game, own)
    for choice in range(1, 1 + CHOICES):
        write_hand(rows[0, choice], game, one, game.hands[one] ^ card ^ swapped)
        write_hand(rows[1, choice], game, other, game.hands[other] ^ (card ^ swapped) * with_hand)
        theirs &= ~swapped
        swapped = any_card(game, theirs)
    return 1
