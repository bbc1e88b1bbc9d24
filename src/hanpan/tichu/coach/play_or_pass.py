"""Why a play rather than a pass, or a pass rather than a play. The weightiest reasons come first."""

from typing import Final

from hanpan.coach.findings import reason
from hanpan.core.game import Seat
from hanpan.tichu import DRAGON, PHOENIX, Combination, readings
from hanpan.tichu.coach.answers import answer_ranks, shut_out, span
from hanpan.tichu.coach.grounds import NEARLY_OUT, OF_ONE_RANK, SAFE, Reasons, phoenix_needed, way_out
from hanpan.tichu.coach.plan import Hand, broken_by, lone_cards, plan, plays_needed, without
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.cards import ACE, JACK, KING, TEN
from hanpan.tichu.rules.moves import bombs

RICH_TRICK: Final = 15


def for_waiting(at: Position, rival: Combination) -> Reasons:
    """For a pass, or for holding a bomb back."""
    view, left = at.view, without(at.view.hand, rival.cards)
    if at.owner == at.partner:
        yield reason("caller-is-winning" if at.calling(at.partner) else "partner-is-winning", seat=at.partner)
    if rival.kind == "bomb":
        if (
            at.owner in at.opponents
            and view.trick[-1].combination.cards == (DRAGON,)
            and view.trick_points > 0
        ):
            yield reason("dragon-trick-comes", seat=at.owner or 0, points=view.trick_points)
        if 0 <= view.trick_points < RICH_TRICK:
            yield reason("bomb-can-wait", points=view.trick_points)
        if plays_needed(left) > 2:
            yield reason("bomb-too-early", count=plays_needed(left))
        yield reason("saves-bomb")
        return
    if bombs(view.hand) and not bombs(left):
        yield reason("keeps-bomb-whole")
    top_play, partner = view.trick[-1].combination, [at.partner]
    denied = shut_out(at, rival, top_play, partner) if _is_still_to_play(at, at.partner) else set()
    if at.calling(at.partner) and len(denied) > 0.2 * len(answer_ranks(at, top_play, partner)):
        yield reason("caller-still-to-play", seat=at.partner, **described(rival))
    if denied and view.counts[at.partner] == 1:
        yield reason("partner-may-go-out", seat=at.partner, **described(rival))
    if view.trick_points < 0 and at.owner != at.partner:
        yield reason("trick-costs", points=-view.trick_points)
    if rival.phoenix:
        yield reason("saves-special", card=PHOENIX)
    now, then = plays_needed(view.hand), plays_needed(left)
    top = max(card.rank for card in rival.cards)
    if then >= now and (top < ACE or then > now) and (broken := _split(view.hand, rival)):
        kind = "breaks-up" if then > now else "breaks-for-nothing"
        yield reason(kind, **described(rival), **described(broken, "own_"), count=now, instead=then)
    if PHOENIX in rival.cards and then >= now:
        yield from phoenix_needed(view.hand)
    if top >= JACK and left and at.beaten(rival) <= 50:
        if then > 1 and view.trick_points < RICH_TRICK:
            yield reason("saves-winner", **described(rival), count=then)
        elif rival.cards == (DRAGON,):
            yield reason("dragon-gives-trick", points=view.trick_points + DRAGON.points)
    if whole := next((play for play in plan(view.hand) if set(rival.cards) < set(play.cards)), None):
        if rival.cards[0].suit and rival.kind == "single" and all(card.rank != top for card in left):
            yield reason("keeps-whole", **described(rival), **described(whole, "own_"))
    elif top >= TEN and then > 1 and at.beaten(rival) > 50 and answer_ranks(at, rival, at.opponents):
        if all(card.rank < top for card in left) and not bombs(left):
            yield reason("keeps-best", **described(rival), chance=at.beaten(rival))
        elif top >= KING:
            yield reason("would-be-beaten", **described(rival), chance=at.beaten(rival))
    if then > now:
        yield reason("keeps-shape", count=now, instead=then)
    if rival.kind in ("pair", "triple") and rival.rank == ACE and not rival.phoenix and then > 1:
        yield reason("aces-apart", count=len(rival.cards))
    if at.owner == at.previous and not view.counts[at.previous]:
        yield reason("lead-comes-anyway", seat=at.previous)
    if rival.kind in OF_ONE_RANK and (ranks := span(denied)):
        yield reason("leaves-room", seat=at.partner, **described(rival), **ranks)


def for_playing(at: Position, play: Combination) -> Reasons:
    """Rather than passing, or holding a bomb back."""
    view, owner, left = at.view, at.owner, without(at.view.hand, play.cards)
    assert owner is not None
    yield from way_out(at, play)
    if owner in at.opponents:
        if view.out == ((owner + 2) % 4,):
            yield reason("stops-double", seat=owner)
        if view.counts[owner] <= NEARLY_OUT:
            yield reason("stops-runner", seat=owner, count=view.counts[owner])
        if at.calling(owner):
            yield reason("stops-caller", seat=owner)
    theirs, chance = owner in (at.next, at.previous), at.beaten(play)
    has_dragon = DRAGON in (*play.cards, *view.trick[-1].combination.cards)
    is_rich = view.trick_points >= RICH_TRICK and not has_dragon and PHOENIX not in play.cards
    if theirs and is_rich and chance <= 50:
        yield reason("trick-points", points=view.trick_points)
    leader = next(seat % 4 for seat in range(owner, owner + 4) if view.counts[seat % 4])  # if all pass
    if chance <= SAFE and at.calling(at.seat) and leader != at.seat:
        yield reason("lead-for-call", chance=chance)
    elif chance <= SAFE and leader in at.opponents:
        yield reason("wins-lead", chance=chance)
    now, then = plays_needed(view.hand), plays_needed(left)
    if len(play.cards) == 1 and play.cards[0] in lone_cards(view.hand):
        yield reason("lone-card", rank=play.rank)
    if then < now and (play.kind == "bomb" or bombs(left) or not bombs(view.hand)):
        yield reason("fits", count=then, instead=now)
    if owner in at.opponents and (at.partner in view.passed or not view.counts[at.partner]):
        yield reason("contests" if view.counts[at.partner] else "contests-alone", seat=owner)
    if owner in at.opponents and at.calling(at.partner):
        yield reason("fights-for-caller", seat=at.partner)
    if play.kind in OF_ONE_RANK and _is_still_to_play(at, at.next):
        top = view.trick[-1].combination
        if ranks := span(shut_out(at, play, top, [at.next])):
            yield reason("raises-price", seat=at.next, **described(top), **ranks)
    if len(play.cards) > 2 and play.kind != "bomb" and then == now and not bombs(view.hand):
        yield reason("rare-chance", count=len(play.cards))
    if owner in at.opponents and play.kind == "single" and play.rank == ACE and chance > SAFE:
        yield reason("draws-top-card")


def _is_still_to_play(at: Position, seat: Seat) -> bool:
    """Whether the seat gets a turn on the last play, if those before it pass."""
    return bool(at.view.counts[seat]) and seat not in (at.owner, *at.view.passed)


def _split(hand: Hand, play: Combination) -> Combination | None:
    """What the play breaks up: a part of the plan, or else the cards of its own rank."""
    if broken := broken_by(hand, without(hand, play.cards)):
        return broken
    alike = tuple(card for card in hand if card.suit and card.rank == play.rank)
    return readings(alike)[0] if set(play.cards) < set(alike) else None
