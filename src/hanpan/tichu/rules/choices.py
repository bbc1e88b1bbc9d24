"""What a page needs to offer a seat its moves, since it holds no rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from hanpan.core.card import check_held
from hanpan.core.game import Seat
from hanpan.core.refusal import Refusal, refuse
from hanpan.tichu.rules.actions import CallGrand, CallTichu, Pass, Play
from hanpan.tichu.rules.cards import Card
from hanpan.tichu.rules.combinations import Combination, readings
from hanpan.tichu.rules.legal import playable
from hanpan.tichu.rules.match import TichuState
from hanpan.tichu.rules.moves import bombs, holds_bomb
from hanpan.tichu.rules.options import TichuOptions
from hanpan.tichu.rules.round import partner
from hanpan.tichu.rules.trick import why_not_beaten


@dataclass(frozen=True, slots=True)
class TichuChoices:
    """Each `why_no_` field is `None` when the move is allowed."""

    plays: tuple[Combination, ...]
    """What can be played now, bombs too, but for plays that spend the Phoenix on a card at hand."""
    why_no_pass: Refusal | None
    why_no_bomb: Refusal | None
    why_no_tichu: Refusal | None
    why_no_grand: Refusal | None


@dataclass(frozen=True, slots=True)
class TichuPreview:
    combination: Combination | None
    """What the cards are, in their highest reading, even if they cannot be played."""
    readings: tuple[Combination, ...]
    """The ways to play them now: none, one, or two with the Phoenix."""
    refusal: Refusal | None
    why_not_beaten: Refusal | None = None
    """Why they do not beat the play on top, whoever's turn it is."""


@lru_cache(maxsize=100)
def _while_waiting(_: TichuOptions) -> dict[tuple[object, ...], TichuChoices]:
    return {}


def choices(state: TichuState, seat: Seat) -> TichuChoices:
    round = state.round
    hand, calls = round.hands[seat], round.calls
    if round.phase not in ("play", "collect") or round.on_turn(seat) or holds_bomb(hand):
        return _choices(state, seat)
    # Three seats in four are waiting without a bomb, and their choices follow from these few facts.
    facts = (not hand, calls[seat], calls[partner(seat)], round.has_played[seat])
    known = _while_waiting(round.options)
    if facts not in known:
        known[facts] = _choices(state, seat)
    return known[facts]


def _choices(state: TichuState, seat: Seat) -> TichuChoices:
    round = state.round
    hand = round.hands[seat]
    plays = tuple(play for play in playable(round, seat) if not wastes_phoenix(play, hand))
    why_no_bomb = None
    if all(play.kind != "bomb" for play in plays):
        held = bombs(hand)
        best = max(held, key=lambda bomb: (len(bomb.cards), bomb.rank), default=None)
        why_no_bomb = state.check(seat, Play(best.cards)) if best else refuse("no_bomb")
    return TichuChoices(
        plays=plays,
        why_no_pass=state.check(seat, Pass()),
        why_no_bomb=why_no_bomb,
        why_no_tichu=state.check(seat, CallTichu()),
        why_no_grand=state.check(seat, CallGrand()),
    )


def wastes_phoenix(play: Combination, hand: Sequence[Card]) -> bool:
    return play.phoenix is not None and any(
        card.rank == play.phoenix and card not in play.cards for card in hand
    )


def preview(state: TichuState, seat: Seat, cards: Sequence[Card]) -> TichuPreview:
    if refusal := check_held(state.round.hands[seat], cards):
        return TichuPreview(None, (), refusal)
    found = readings(cards, state.round.top)
    allowed = tuple(each for each in found if not state.check(seat, Play(each.cards, each.phoenix)))
    best, top = found[0] if found else None, state.round.top
    too_weak = why_not_beaten(best, top) if best and top and not any(it.beats(top) for it in found) else None
    return TichuPreview(best, allowed, state.check(seat, Play(tuple(cards))), too_weak)
