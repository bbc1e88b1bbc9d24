"""How a round can end, and which ending accounts for most of the gap between two moves."""

from collections.abc import Sequence
from enum import Flag, auto
from typing import Final, NamedTuple

from hanpan.coach.adviser import Change, Column
from hanpan.coach.findings import Phrase, reason
from hanpan.tichu.bots.analysis import Outcome
from hanpan.tichu.coach.position import Position

LEAST_CHANGE: Final = 0.03


class Aim(Flag):
    """What a move is good for. A fact is said only if it bears on the aim that the numbers show."""

    OWN_HAND = auto()
    PARTNER = auto()
    STOPPING = auto()
    CARD_POINTS = auto()
    ANY = OWN_HAND | PARTNER | STOPPING | CARD_POINTS


class Ending(NamedTuple):
    aim: Aim
    plain: Phrase
    numbers: Phrase


def measured(outcomes: Sequence[Outcome]) -> dict[str, Sequence[float]]:
    """Seats are counted from the one that moves."""
    worth, points, cards, first, double, last, leader = zip(*outcomes, strict=True)
    return {
        "worth": worth,
        "points": points,
        "cards": cards,
        "our-double": [each > 0 for each in double],
        "their-double": [each < 0 for each in double],
        **{f"first-{seat}": [each == seat for each in first] for seat in range(4)},
        **{f"lead-{seat}": [each == seat for each in leader] for seat in range(4)},
        **{f"last-{seat}": [each == seat for each in last] for seat in (0, 2)},
    }


def columns(at: Position) -> list[Column]:
    view, found = at.view, []
    if not view.out:
        found.append(
            Column("first-0", Phrase("heading-own-call" if view.calls[at.seat] else "heading-first"))
        )
    for offset, seat in enumerate(at.others, 1):
        if at.calling(seat):
            found.append(Column(f"first-{offset}", Phrase("heading-call", {"seat": seat})))
    for measure, team in (("our-double", at.seat % 2), ("their-double", 1 - at.seat % 2)):
        if all(seat % 2 == team for seat in view.out):
            found.append(Column(measure, Phrase(f"heading-{measure}")))
    if view.out:
        found.append(Column("last-0", Phrase("heading-last")))
    return found


def greatest_change(at: Position, changes: dict[str, Change]) -> Ending | None:
    """Of the endings whose chance the first move clearly improves, the one that matters most in points."""
    own, after, partners, before = (at.view.calls[seat] for seat in (at.seat, *at.others))
    # A measure, its message, whom it is about, its aim, and roughly the lead that hangs on it.
    endings = [
        ("first-0", "own-call" if own else "first", at.seat, Aim.OWN_HAND, 50 + 2 * own),
        (
            "first-2",
            "partners-call" if partners else "partner-first",
            at.partner,
            Aim.PARTNER,
            50 + 2 * partners,
        ),
        ("first-1", "their-call", at.next, Aim.STOPPING, -50 * bool(after) - 2 * after),
        ("first-3", "their-call", at.previous, Aim.STOPPING, -50 * bool(before) - 2 * before),
        ("our-double", "our-double", at.seat, Aim.OWN_HAND | Aim.PARTNER, 150),
        ("their-double", "their-double", at.seat, Aim.STOPPING | Aim.OWN_HAND | Aim.PARTNER, -150),
        ("last-0", "last", at.seat, Aim.OWN_HAND, -40),
        ("last-2", "partner-last", at.partner, Aim.PARTNER, -40),
    ]
    found = []
    for measure, kind, seat, aim, weight in endings * (at.view.phase != "gift"):  # A gift moves only points.
        change = changes[measure]
        if not at.view.calls[seat] and _only_between_partners(changes, measure):
            continue
        if change.gain * weight > 0 and abs(change.gain) >= LEAST_CHANGE:
            numbers = reason(kind, seat=seat, **change.percents)
            found.append((change.gain * weight, Ending(aim, Phrase(f"aim-{kind}", {"seat": seat}), numbers)))
    # A double win leaves no card points, so they can be compared only where it is as likely after both moves.
    if changes["cards"].gain >= 4 and not changes["our-double"].gain and not changes["their-double"].gain:
        numbers = reason("card-points", points=round(changes["cards"].gain))
        aim = Aim.CARD_POINTS | Aim.OWN_HAND  # A hand that goes out sooner keeps its tricks.
        found.append((changes["cards"].gain, Ending(aim, Phrase("aim-card-points"), numbers)))
    return max(found, key=lambda each: each[0])[1] if found else None


def _only_between_partners(changes: dict[str, Change], measure: str) -> bool:
    """Whether most of a change in who is first, or last, is the partner's opposite change."""
    place, _, seat = measure.partition("-")
    if seat not in ("0", "2") or not changes[measure].gain:
        return False
    partners = changes[f"{place}-{2 - int(seat)}"]
    return (partners.after - partners.instead) / changes[measure].gain < -0.5
