"""What the rollouts say that a move changes."""

from hanpan.coach.adviser import Trials
from hanpan.coach.findings import Phrase, reason
from hanpan.tichu.coach.position import Position

CERTAINTY = 3.0
LEAST_CHANGE = 0.03
_PARTNERS = {f"first-{offset}": f"first-{(offset + 2) % 4}" for offset in range(4)}


def greatest_change(at: Position, trials: Trials) -> Phrase | None:
    """Of the endings whose chance the first move clearly improves, the one that matters most in points."""
    calls = at.view.calls
    # A measure, its reason, whom it is about, and roughly the lead that hangs on it.
    endings = [
        ("first-0", "more-first", at.seat, 60 + 2 * calls[at.seat]),
        ("first-2", "more-partner-first", at.partner, 60 + 2 * calls[at.partner]),
        ("first-1", "less-first", at.next, -50 - 2 * calls[at.next]),
        ("first-3", "less-first", at.previous, -50 - 2 * calls[at.previous]),
        ("our-double", "more-double", at.seat, 170),
        ("their-double", "less-double", at.seat, -170),
    ]
    found = []
    for measure, kind, seat, weight in endings:
        change, noise = trials.lead(0, 1, measure)
        if not calls[seat] and _only_between_partners(trials, measure, change):
            continue
        if change * weight > 0 and abs(change) >= max(LEAST_CHANGE, CERTAINTY * noise):
            chance, instead = trials.percent(0, measure), trials.percent(1, measure)
            found.append((change * weight, reason(kind, seat=seat, chance=chance, instead=instead)))
    return max(found, key=lambda each: each[0])[1] if found else None


def _only_between_partners(trials: Trials, measure: str, change: float) -> bool:
    """Whether most of a change in who goes out first is the partner's opposite change."""
    if measure not in _PARTNERS or not change:
        return False
    return trials.lead(0, 1, _PARTNERS[measure])[0] / change < -0.5


def average(trials: Trials) -> Phrase | None:
    """For when no single ending accounts for a clear difference."""
    if not trials.is_clear():
        return None
    points, worlds = round(trials.lead(0, 1, "points")[0]), len(trials["points"][0])
    return reason("more-points", points=points, worlds=worlds) if points > 0 else reason("suits-the-score")
