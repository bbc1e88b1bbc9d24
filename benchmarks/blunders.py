"""What counts as a bad move: the blunders that a teacher warns of, each picked by a plain rule.

No rule consults a network or a rollout, so "bad" owes nothing to the review's own estimate. Each
takes a turn of `strong`, and lists the blunders that could be made in its place.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from hanpan.coach.rounds import Turn
from hanpan.parade.coach.outcome import Outcome
from hanpan.tichu import DRAGON, PHOENIX, CallTichu, Exchange, Pass, Play
from hanpan.tichu.coach.plan import plays_needed
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.cards import ACE
from hanpan.tichu.rules.moves import bombs


def _plays(turn: Turn) -> list[Play]:
    on_turn = turn.view.phase == "play" and turn.view.seat in turn.view.waiting
    return [move for move in turn.legal if isinstance(move, Play) and not move.wish] if on_turn else []


def hopeless_call(turn: Turn) -> list[Any]:
    """Calling Tichu with no bomb, and at most one card from the Ace up."""
    hand = turn.view.hand
    weak = sum(card.rank >= ACE for card in hand) <= 1 and not bombs(hand)
    return [CallTichu()] if weak and isinstance(turn.played, Play) and CallTichu() in turn.legal else []


def arming_an_opponent(turn: Turn) -> list[Any]:
    """Giving an opponent an Ace, the Phoenix or the Dragon."""
    if not isinstance(turn.played, Exchange):
        return []
    high = [card for card in turn.view.hand if card.rank >= ACE and card not in turn.played.cards]
    return [replace(turn.played, cards=(card, *turn.played.cards[1:])) for card in high]


def breaking_a_bomb(turn: Turn) -> list[Any]:
    """Playing one card out of the hand's only bomb."""
    at = Position(turn.view)
    if isinstance(turn.played, CallTichu) or not bombs(at.after(turn.played)):
        return []
    return [play for play in _plays(turn) if len(play.cards) == 1 and not bombs(at.after(play))]


def shattering_the_hand(turn: Turn) -> list[Any]:
    """A lead that leaves at least three more plays."""
    if turn.view.trick or not isinstance(turn.played, Play):
        return []
    at = Position(turn.view)
    least = plays_needed(at.after(turn.played)) + 3
    return [play for play in _plays(turn) if plays_needed(at.after(play)) >= least]


def beating_the_partner(turn: Turn) -> list[Any]:
    """Spending the Dragon, the Phoenix or a bomb on the partner's play, instead of passing."""
    at = Position(turn.view)
    if at.owner != at.partner or not isinstance(turn.played, Pass):
        return []
    return [
        play
        for play in _plays(turn)
        if play.cards in ((DRAGON,), (PHOENIX,)) or at.reading(play).kind == "bomb"
    ]


def not_going_out(turn: Turn) -> list[Any]:
    """Passing on an opponent's play, instead of going out first."""
    at = Position(turn.view)
    goes_out_first = not turn.view.out and not at.after(turn.played)
    return [Pass()] if goes_out_first and at.owner in at.opponents and Pass() in turn.legal else []


def ten_more_points(turn: Turn) -> list[Any]:
    """A Parade move that adds at least 10 more points to the score as it stands."""
    least = Outcome(turn.view, turn.played).added + 10
    return [move for move in turn.legal if Outcome(turn.view, move).added >= least]


BLUNDERS: Final[dict[str, list[Callable[[Turn], list[Any]]]]] = {
    "tichu": [
        hopeless_call,
        arming_an_opponent,
        breaking_a_bomb,
        shattering_the_hand,
        beating_the_partner,
        not_going_out,
    ],
    "parade": [ten_more_points],
}
