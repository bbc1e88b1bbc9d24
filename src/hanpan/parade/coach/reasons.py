"""Why one Parade move rather than another: whose score accounts for the chances, and a fact that bears on it.

Each fact holds for the move and not for the other one, and the weightiest come first. A majority can change
until the last cards are shown, so it is spoken of as it stands now. A fact's `card` is the other move's.
"""

from collections.abc import Iterator
from typing import Final

from hanpan.coach.adviser import Contrast
from hanpan.coach.findings import Phrase, Reason, reason
from hanpan.parade import Card
from hanpan.parade.coach.outcome import Outcome

Facts = Iterator[Phrase]

HIGH: Final = 6
LOW: Final = 2
WORTH_A_CARD: Final = 5
"""In points: what stays in the hand or in the line cannot explain a dearer move."""


def reason_for(move: Outcome, other: Outcome, contrast: Contrast) -> Reason:
    wins, own, rivals = (contrast.changes[measure] for measure in ("wins", "own", "rivals"))
    percents = wins.percents
    is_likelier = contrast.gap and wins.gain > 0 and percents["chance"] > percents["instead"]
    saves, costs = -own.gain if own.gain <= -1 else 0, rivals.gain if rivals.gain >= 0.5 else 0
    facts = [*_timing(move, other)]
    if not contrast.gap:
        kind, scores = "equal", own
        facts += [*_own_score(move, other), *_rivals_scores(move, other)]
    elif saves and saves >= costs:
        kind, scores = "own-score", own
        facts += _own_score(move, other)
    elif costs:
        kind, scores = "rivals-scores", rivals
        facts += _rivals_scores(move, other)
    else:
        kind, scores = "chances" if is_likelier else "outlook", own
    facts += _for_later(move, other)
    when = "later" if move.view.last_turns is None else "final"
    averages = reason(kind, points=round(scores.after, 1), otherwise=round(scores.instead, 1), when=when)
    numbers = (*[reason("chances", **percents)] * bool(is_likelier), *[averages] * (kind != "chances"))
    dearer = move.total - other.total if move.card and move.view.last_turns is None else 0
    admissions = (reason("costs-more-now", points=dearer),) if dearer > 0 else ()
    return Reason(Phrase(f"aim-{kind}"), numbers, next(iter(facts), None), admissions)


def _timing(move: Outcome, other: Outcome) -> Facts:
    if move.view.pile <= 1:  # the last round begins in any case
        return
    if move.sixth_colour and not other.sixth_colour and move.score.winners == (move.seat,):
        yield reason("ends-ahead")
    if other.sixth_colour and not move.sixth_colour and move.seat not in other.score.winners:
        yield reason("avoids-sixth", card=other.card or "")


def _own_score(move: Outcome, other: Outcome) -> Facts:
    seat, saved = move.seat, other.total - move.total
    if move.card and other.card and move.view.last_turns is not None:
        if move.final_total < other.final_total:
            yield reason("better-finish", card=other.card, points=move.final_total, instead=other.final_total)
        return
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        count, face = after.counts[seat], after.face_points[seat]
        if seat in after.majority and seat not in instead.majority and 1 < count <= face - max(3, saved / 2):
            yield reason("leads-colour", colour=after.colour, count=count, instead=face)
    if saved > 0 and not other.card:
        yield reason("cheaper-pair", points=move.total, instead=other.total)
    elif saved > 0 and other.card:
        if move.gained:
            yield reason("cheaper-card", card=other.card, points=move.total, instead=other.total)
        else:
            yield reason("free-instead", card=other.card, points=other.added)
    if other.card and move.view.last_turns is None and other.next_cost - move.next_cost >= max(3, 1 - saved):
        yield reason("easier-next-turn", card=other.card, points=move.next_cost, instead=other.next_cost)
    if min(other.face - move.face, other.at_risk - move.at_risk) >= max(1, 1 - saved):
        yield reason("less-at-risk", points=move.face, instead=other.face)


def _rivals_scores(move: Outcome, other: Outcome) -> Facts:
    view, found = move.view, []
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        for rival in set(instead.majority) - {move.seat}:
            if (cost := after.points[rival] - instead.points[rival]) >= 3:
                found.append((cost, reason("unseats", seat=rival, colour=after.colour, points=cost)))
    yield from (fact for _, fact in sorted(found, key=lambda each: -each[0]))
    if (
        other.card
        and view.last_turns != 1
        and (move.squeeze >= other.squeeze + 5 or move.toll >= other.toll + 1)
    ):
        yield reason("harder-line", seat=(move.seat + 1) % view.players, card=other.card)
    if (
        move.card
        and other.card
        and view.last_turns != 1
        and move.card.value >= max(HIGH, other.card.value + 3)
    ):
        yield reason("dearer-card", card=other.card, points=move.card.value, instead=other.card.value)


def _for_later(move: Outcome, other: Outcome) -> Facts:
    """These bear on the chances without showing in the scores as yet."""
    seat, found = move.seat, []
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        count, most = after.counts[seat], max(after.counts[:seat] + after.counts[seat + 1 :])
        is_in_reach = seat in after.majority or (move.view.last_turns is None and count + 1 >= most)
        if count > max(instead.counts[seat], 1) and is_in_reach and not other.is_sure_of(after.colour):
            fact = reason("builds-majority", colour=after.colour, count=count, instead=most)
            found.append((after.face_points[seat], fact))
    yield from (fact for _, fact in sorted(found, key=lambda each: -each[0]))
    if move.card and other.card and move.view.last_turns is None and move.total - other.total <= WORTH_A_CARD:
        yield from _card_kept(move, other, move.card, other.card)


def _card_kept(move: Outcome, other: Outcome, played: Card, kept: Card) -> Facts:
    view = move.view
    lead, saved = other.lead_in(kept.colour) or (0, 0)
    held_already = all(card.colour != kept.colour for card in (played, *other.gained))
    if held_already and lead <= 1 and saved >= HIGH and not other.is_sure_of(kept.colour):
        yield reason("guards-majority", card=kept, colour=kept.colour)
    if view.pile <= 2 * view.players and kept.value + 2 <= played.value:
        yield reason("low-for-the-end", card=kept)
    if kept.value >= HIGH and kept.value > played.value:
        yield reason("keeps-way-out", card=kept, count=kept.value)
    if kept.value <= LOW and kept.value + LOW < played.value:
        yield reason("keeps-narrow", card=kept, colour=kept.colour, count=kept.value)
    if move.ways_out > other.ways_out:
        yield reason("more-ways-out", card=kept, count=move.ways_out, instead=other.ways_out)
