"""Why one Parade move rather than another.

Each reason states something that holds for the move and not for the other one, and that speaks for the move.
In every function the weightiest come first. A majority can change until the last cards are shown, so
whatever rests on one is said with its condition. A reason's `card` is the other move's.
"""

from collections.abc import Iterator
from typing import Final

from hanpan.coach.findings import Phrase, reason
from hanpan.parade import Card
from hanpan.parade.coach.outcome import Outcome

Reasons = Iterator[Phrase]

HIGH: Final = 6
LOW: Final = 2
WORTH_A_CARD: Final = 5
"""In points: what stays in the hand or in the line cannot explain a dearer move."""


def reasons_over(move: Outcome, other: Outcome) -> tuple[Phrase, ...]:
    """One reason. A move that costs more for the moment admits that first."""
    why = next(contrasts(move, other), None)
    if why is None:
        return ()
    if move.total > other.total:
        return reason("costs-more-now", points=move.total - other.total), why
    return (why,)


def contrasts(move: Outcome, other: Outcome) -> Reasons:
    saved = other.total - move.total
    yield from _timing(move, other)
    is_last_play = move.card is not None and move.view.last_turns is not None
    if is_last_play and other.card and move.final_total < other.final_total:
        yield reason("better-finish", card=other.card, points=move.final_total, instead=other.final_total)
    # After a last play two more cards are scored, and they may win the same majority for the other move.
    is_own_gain = not is_last_play and not _majorities_gained(other)
    yield from _majorities_won(move, other, max(3, saved / 2), is_own_gain)
    if saved > 0 and not is_last_play:
        yield _cheaper(move, other)
    yield from _looking_ahead(move, other, extra=max(-saved, move.face - other.face))
    yield from _majorities_built(move, other)
    spared = min(other.face - move.face, other.at_risk - move.at_risk)
    if saved <= 0 and spared >= (1 if saved == 0 else 3 - saved):
        yield reason("less-at-risk", points=move.face, instead=other.face)
    if move.card and other.card and saved >= -WORTH_A_CARD:
        yield from _cards_kept(move, other, move.card, other.card)
    if move.card and other.card and saved >= -1 and move.view.last_turns != 1:
        yield from _finer_points(move, other, move.card, other.card)


def _timing(move: Outcome, other: Outcome) -> Reasons:
    if move.view.pile <= 1:  # the last round begins in any case
        return
    if move.sixth_colour and not other.sixth_colour and move.score.winners == (move.seat,):
        yield reason("ends-ahead")
    if other.sixth_colour and not move.sixth_colour and move.seat not in other.score.winners:
        yield reason("avoids-sixth", place=other.score.places[move.seat])


def _majorities_gained(move: Outcome) -> bool:
    seat, colours = move.seat, zip(move.view.score.colours, move.score.colours, strict=True)
    return any(seat in after.majority and seat not in before.majority for before, after in colours)


def _majorities_won(move: Outcome, other: Outcome, least: float, with_own: bool) -> Reasons:
    """Those taken from a rival, and perhaps its own, if worth `least` points. The richest come first."""
    seat, found = move.seat, []
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        count, face = after.counts[seat], after.face_points[seat]
        if with_own and seat in after.majority and seat not in instead.majority and count > 1:
            found.append(
                (face - count, reason("leads-colour", colour=after.colour, count=count, instead=face))
            )
        for rival in set(instead.majority) - {seat}:
            cost = after.points[rival] - instead.points[rival]
            if cost >= move.total - other.total:
                found.append((cost, reason("unseats", seat=rival, colour=after.colour, points=cost)))
    yield from (why for worth, why in sorted(found, key=lambda each: -each[0]) if worth >= least)


def _cheaper(move: Outcome, other: Outcome) -> Phrase:
    if not other.card:
        return reason("cheaper-pair", points=move.total, instead=other.total)
    if not move.gained:
        return reason("free-instead", card=other.card, count=len(other.gained), points=other.added)
    return reason("cheaper-card", card=other.card, points=move.total, instead=other.total)


def _looking_ahead(move: Outcome, other: Outcome, extra: int) -> Reasons:
    """What may be saved later must be more than the `extra` that the move costs now."""
    least = max(4, extra + 1)
    if not move.card or not other.card:
        return
    if move.view.last_turns is None and other.next_cost - move.next_cost >= least:
        yield reason("easier-next-turn", card=other.card, points=move.next_cost, instead=other.next_cost)
    colour = other.card.colour
    lead, saved = other.lead_in(colour) or (0, 0)
    held_already = all(card.colour != colour for card in (move.card, *other.gained))
    own_lead, own_saved = move.lead_in(move.card.colour) or (0, 0)
    offers_as_much = own_lead <= 1 and 2 * own_saved >= saved
    is_at_risk = move.view.last_turns is None and lead <= 1 and not other.is_sure_of(colour)
    if is_at_risk and held_already and saved >= max(6, least) and not offers_as_much:
        yield reason("guards-majority", card=other.card, colour=colour, points=saved)


def _majorities_built(move: Outcome, other: Outcome) -> Reasons:
    seat, goes_on, found = move.seat, move.view.last_turns is None, []
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        count, most = after.counts[seat], max(after.counts[:seat] + after.counts[seat + 1 :])
        colour, fewer = after.colour, instead.counts[seat]
        if count <= max(fewer, 1) or other.is_sure_of(colour):
            continue
        said: dict[str, str | int] = {"colour": colour, "count": count, "instead": most}
        _, at_stake = other.lead_in(colour) or (0, 0)
        if seat not in after.majority:
            if goes_on and count + 1 >= most and move.total - other.total <= WORTH_A_CARD:
                found.append((0, reason("nears-majority", **said)))
        elif at_stake >= 2:
            found.append((at_stake, reason("safer-majority", **said, fewer=fewer, points=at_stake)))
        elif goes_on and any(card.value >= HIGH for card in move.in_play(colour)):
            found.append((1, reason("cheap-colour", **said, fewer=fewer)))
        elif seat not in instead.majority and _ends_ahead_in(colour, move, other, most):
            found.append((1, reason("firms-majority", **said)))
    yield from (why for _, why in sorted(found, key=lambda each: -each[0]))


def _ends_ahead_in(colour: str, move: Outcome, other: Outcome, most: int) -> bool:
    """Whether the other move could not make up for it with the cards that are kept at the end."""
    return other.count_at_best(colour) < min(most + 2, move.count_at_best(colour))


def _cards_kept(move: Outcome, other: Outcome, played: Card, kept: Card) -> Reasons:
    """What the move leaves in the hand, and in the line."""
    view, seat = move.view, move.seat
    squeezes = view.last_turns != 1 and move.squeeze >= other.squeeze + 5
    chances = {"chance": move.squeeze, "instead": other.squeeze}
    squeeze = reason("squeezes-next", seat=(seat + 1) % view.players, card=kept, **chances)
    ways_out = reason("more-ways-out", card=kept, count=move.ways_out, instead=other.ways_out)
    if squeezes and move.squeeze >= other.squeeze + 20:
        yield squeeze
    if view.last_turns is None:
        if view.pile <= 2 * view.players and kept.value + 2 <= played.value:
            yield reason("low-for-the-end", card=kept)
        # Else the one way out may be the card that could be played for nothing now.
        has_more_ways = move.ways_out > other.ways_out + (not other.gained and bool(move.gained))
        if has_more_ways and other.ways_out == 0:
            yield ways_out
        is_needed = move.total <= other.total or kept.value == max(card.value for card in move.left)
        if kept.value >= HIGH and kept.value > played.value and is_needed:
            yield reason("keeps-high", card=kept, count=kept.value)
        if kept.value <= LOW and kept.value + LOW < played.value:
            yield reason("keeps-narrow", card=kept, colour=kept.colour, count=kept.value)
    if squeezes:
        yield squeeze
    if view.last_turns is None:
        if has_more_ways:
            yield ways_out
        lead, _ = move.lead_in(played.colour) or (0, 0)
        if lead > 1 and not move.lead_in(kept.colour) and played.value > 1:
            yield reason("own-colour", card=kept, colour=played.colour)


def _finer_points(move: Outcome, other: Outcome, played: Card, kept: Card) -> Reasons:
    """What is left to choose by when two plays cost about the same."""
    view, goes_on = move.view, move.view.last_turns is None
    if goes_on and other.cost_of(played) >= max(move.face, move.cost_of(kept)) + 3:
        yield reason("cheap-now", card=kept, points=other.cost_of(played), instead=move.cost_of(kept))
    if move.toll >= other.toll + 1:
        tolls = {"points": round(move.toll), "instead": round(other.toll)}
        yield reason("dearer-line", seat=(move.seat + 1) % view.players, card=kept, **tolls)
    if not goes_on:
        return
    highest = max(move.left, key=lambda card: card.value)
    is_dear = not move.lead_in(played.colour) and not move.rivals_with(played.colour)
    if max(HIGH, kept.value + 2) <= played.value <= highest.value and is_dear:
        yield reason("spare-high", card=kept, other=highest, points=played.value, instead=kept.value)
    rare = sum(card.colour == kept.colour for card in move.line)
    common = sum(card.colour == played.colour for card in other.line)
    # A card's colour makes it take only higher values, of which a high card has few.
    colour_matters = kept.value <= HIGH + 1
    if colour_matters and rare + 2 <= common and not move.lead_in(played.colour):
        yield reason("keeps-rare-colour", card=kept, colour=played.colour, count=rare, instead=common)
    if not move.gained and played.value >= max(HIGH, kept.value + 2):
        yield reason("high-while-free", card=kept, count=played.value, instead=kept.value)
    count, instead = (len({card.colour for card in each.left}) for each in (move, other))
    if colour_matters and count > instead and rare <= common:
        yield reason("more-colours", card=kept, colour=kept.colour, count=count, instead=instead)
