"""Why one Parade move rather than another: whose score accounts for the chances, and a fact that bears on it.

Each fact holds for the move and not for the other one, and the weightiest come first. A fact's `card` is the
other move's.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from hanpan.coach.adviser import Change, Contrast
from hanpan.coach.findings import Phrase, Reason, reason
from hanpan.parade.coach.outcome import Outcome, when_scored
from hanpan.parade.rules.cards import COLOURS

Facts = Iterator[Phrase]
Changes = dict[str, Change]

HIGH: Final = 6
LOW: Final = 2
LIKELIER: Final = 0.15
"""The least gain in the chance of a majority that is worth a word."""
WORTH_A_CARD: Final = 5
"""In points: what stays in the hand or in the line cannot explain a dearer move."""


def reason_for(move: Outcome, other: Outcome, contrast: Contrast) -> Reason:
    changes = contrast.changes
    wins, own, rivals = (changes[measure] for measure in ("wins", "own", "rivals"))
    percents = wins.percents
    is_likelier = contrast.gap and wins.gain > 0 and percents["chance"] > percents["instead"]
    saves, costs = -own.gain if own.gain <= -0.5 else 0, rivals.gain if rivals.gain >= 0.3 else 0
    if contrast.gap and saves and saves >= costs:
        kind, scores = "own-score", own
    elif contrast.gap and costs:
        kind, scores = "rivals-scores", rivals
    else:
        kind, scores = "chances" if is_likelier else "outlook" if contrast.gap else "equal", own
    facts = chain(
        _timing(move, other),
        _own_score(move, other, changes) if kind != "rivals-scores" else (),
        _rivals_scores(move, other, changes) if kind != "own-score" else (),
        _card_kept(move, other),
    )
    when = when_scored(move.view)
    averages = reason(kind, points=round(scores.after, 1), otherwise=round(scores.instead, 1), when=when)
    numbers = (*[reason("chances", **percents)] * bool(is_likelier), *[averages] * (kind != "chances"))
    return Reason(Phrase(f"aim-{kind}"), numbers, next(facts, None), tuple(_admissions(move, other)))


def _admissions(move: Outcome, other: Outcome) -> Facts:
    if move.card and move.view.last_turns is None and move.total > other.total:
        yield reason("costs-more-now", points=move.total - other.total)
    is_behind = move.seat not in move.score.winners
    if move.view.pile > 1 and move.sixth_colour and not other.sixth_colour and is_behind:
        yield reason("ends-behind")


def _greatest(changes: Changes, measure: str, sign: int) -> tuple[float, str]:
    """The colour in which a measure clearly moves furthest that way, after by how much it does."""
    return max((sign * changes[f"{measure}-{colour}"].gain, colour) for colour in COLOURS)


def _differs_in(colour: str, move: Outcome, other: Outcome) -> bool:
    """Whether a player can see how the choice touches that colour."""
    taken, played = (
        {sum(card.colour == colour for card in filter(None, cards)) for cards in pair}
        for pair in ((move.gained, other.gained), ([move.card], [other.card]))
    )
    return len(taken) > 1 or len(played) > 1


def _timing(move: Outcome, other: Outcome) -> Facts:
    if move.view.pile <= 1:  # the last round begins in any case
        return
    if move.sixth_colour and not other.sixth_colour and move.score.winners == (move.seat,):
        yield reason("ends-ahead")
    if other.sixth_colour and not move.sixth_colour and move.seat not in other.score.winners:
        yield reason("avoids-sixth", card=other.card or "")


def _own_score(move: Outcome, other: Outcome, changes: Changes) -> Facts:
    saved, (later, colour) = other.total - move.total, _greatest(changes, "own", -1)
    is_last_turn = move.card and move.view.last_turns is not None
    is_at_hand = _differs_in(colour, move, other)
    if (
        later >= 1
        and changes[f"majority-{colour}"].gain >= LIKELIER
        and is_at_hand
        and (move.gained or saved <= 0)
    ):
        yield reason("holds-majority", colour=colour)
    if not other.card:
        if saved > 0:
            yield reason("cheaper-pair", points=move.total, instead=other.total)
        elif saved == 0 and move.at_risk < other.at_risk and move.face < other.face:
            yield reason("less-at-risk", points=move.face, instead=other.face)
    elif is_last_turn:
        if move.final_total < other.final_total:
            yield reason("better-finish", card=other.card, points=move.final_total, instead=other.final_total)
    else:
        if saved > 0 and move.gained:
            yield reason("cheaper-card", card=other.card, points=move.total, instead=other.total)
        elif saved > 0:
            yield reason("free-instead", card=other.card, points=other.added)
        if other.next_cost - move.next_cost >= max(2, 1 - saved):
            yield reason("easier-next-turn", card=other.card, points=move.next_cost, instead=other.next_cost)


def _rivals_scores(move: Outcome, other: Outcome, changes: Changes) -> Facts:
    view, found = move.view, []
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        for rival in set(instead.majority) - {move.seat}:
            if (cost := after.points[rival] - instead.points[rival]) >= 3:
                found.append((cost, reason("unseats", seat=rival, colour=after.colour, points=cost)))
    yield from (fact for _, fact in sorted(found, key=lambda each: -each[0]))
    later, colour = _greatest(changes, "rivals", 1)
    is_at_hand = _differs_in(colour, move, other)
    if later >= 0.5 and changes[f"majority-{colour}"].gain >= LIKELIER and is_at_hand:
        yield reason("denies-majority", colour=colour)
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
    if later >= 0.3 and changes["rivals"].gain > 0 and is_at_hand:
        yield reason("more-in-colour", colour=colour)


def _card_kept(move: Outcome, other: Outcome) -> Facts:
    """These bear on the chances without showing in the scores as yet."""
    view, played, kept = move.view, move.card, other.card
    if not played or not kept or view.last_turns is not None or move.total - other.total > WORTH_A_CARD:
        return
    if view.pile <= 2 * view.players and kept.value + 2 <= played.value:
        yield reason("low-for-the-end", card=kept)
    if kept.value >= max(HIGH, played.value + 2):
        yield reason("keeps-way-out", card=kept, count=kept.value)
    if kept.value <= LOW and kept.value + LOW < played.value:
        yield reason("keeps-narrow", card=kept, colour=kept.colour, count=kept.value)
    if move.ways_out > other.ways_out:
        yield reason("more-ways-out", card=kept, count=move.ways_out, instead=other.ways_out)
    points, instead = (
        sum(card.value for card in view.line if card.colour == it.colour) for it in (kept, played)
    )
    if points + 5 <= instead:
        yield reason("keeps-safer-colour", card=kept, own=played, points=points, instead=instead)
