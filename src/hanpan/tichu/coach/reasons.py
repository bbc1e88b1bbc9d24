"""Why one move rather than another: the ending that differs most, and a fact that bears on it."""

from collections.abc import Iterator

from hanpan.coach.adviser import Contrast
from hanpan.coach.findings import Phrase, Reason, reason
from hanpan.tichu import CallGrand, CallTichu, Exchange, Gift, NoGrand, Pass, Play
from hanpan.tichu.bots.analysis import Option
from hanpan.tichu.coach import other_facts, play_facts
from hanpan.tichu.coach.answers import can_run_out
from hanpan.tichu.coach.endings import greatest_change
from hanpan.tichu.coach.plan import broken_by, plays_needed
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.moves import bombs

Call = CallGrand | CallTichu


def reason_for(at: Position, contrast: Contrast) -> Reason:
    move, other, gap, changes, is_about_the_call = contrast
    if is_about_the_call:
        return _about_a_call(at, contrast)
    ending = greatest_change(at, changes)
    numbers: tuple[Phrase, ...] = (ending.numbers,) if ending else ()
    if not gap:
        plain, numbers = Phrase("aim-same-points"), (reason("same-points"), *numbers)
    elif ending:
        plain = ending.plain
    else:
        plain, numbers = Phrase("aim-points"), (reason("points-better", points=round(gap.size)),)
    if isinstance(move, Call) or isinstance(other, Call):
        return Reason(plain, numbers, None)
    fact = next((fact for aim, fact in _facts(at, contrast) if not ending or aim & ending.aim), None)
    return Reason(plain, numbers, fact, tuple(_admissions(at, contrast)))


def _facts(at: Position, contrast: Contrast) -> play_facts.Facts:
    move, other = contrast.move, contrast.other
    if isinstance(move, Exchange) and isinstance(other, Exchange):
        yield from other_facts.exchange_over(at, move, other)
    elif isinstance(move, Gift):
        yield from other_facts.gift_over(at, move)
    else:
        if isinstance(move, Play) and isinstance(other, Play) and at.after(move) == at.after(other):
            yield from other_facts.wish_over(at, move, other.wish)
        yield from play_facts.play_over(at, contrast)


def _admissions(at: Position, contrast: Contrast) -> Iterator[Phrase]:
    """What speaks against the move, and would make a player doubt the advice if it went unsaid."""
    move, other = contrast.move, contrast.other
    if isinstance(move, Exchange):
        broken = broken_by(at.after(other), at.after(move))
        if broken and broken.kind in ("straight", "pair_run"):
            yield reason("admits-broken", **described(broken))
    elif isinstance(other, Play) and at.after(move) and not at.calling(at.partner):
        if not at.after(other):
            yield reason("admits-goes-out", **described(at.reading(other)))
        elif can_run_out(at, other) and not (isinstance(move, Play) and can_run_out(at, move)):
            yield reason("admits-runs-out", **described(at.reading(other)))
        else:
            return
        if at.calling(at.seat):
            chance = contrast.changes["first-0"].percents["chance"]
            yield reason("admits-stake", points=at.view.calls[at.seat], chance=chance)


def _about_a_call(at: Position, contrast: Contrast) -> Reason:
    calls, gap = isinstance(contrast.move, Call), contrast.gap
    chance = contrast.changes["first-0"].percents["chance" if calls else "instead"]
    stays_open = not isinstance(contrast.other if calls else contrast.move, Play | NoGrand)
    kind = ("call-pays" if calls else "call-loses") if gap else "call-later" if stays_open else "call-even"
    fact = next(other_facts.on_calling(at, calls, chance, bool(gap) and stays_open), None)
    numbers = reason(kind, chance=chance)
    return Reason(Phrase(f"aim-{kind}"), (numbers,), fact)


def why_alone(at: Position, move: Option, is_forced: bool) -> Phrase:
    view = at.view
    if isinstance(move, NoGrand):
        return reason("partner-has-called") if view.calls[at.partner] else reason("only-move")
    if isinstance(move, Play):
        if not at.after(move):
            return reason("makes-call" if at.calling(at.seat) else "goes-out")
        if at.wish_binds:
            return reason("meets-wish", rank=view.wish or 0)
        if not is_forced and bombs(at.after(move)):
            return reason("keeps-bomb-whole") if plays_needed(at.after(move)) > 1 else reason("saves-bomb")
    elif view.top and not is_forced and at.owner in (at.seat, at.partner):
        return reason("partner-is-winning" if at.owner == at.partner else "own-trick")
    elif view.top and isinstance(move, Pass):
        return reason("cannot-beat", **described(view.top))
    return reason("only-move")
