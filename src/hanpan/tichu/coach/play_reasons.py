"""Why one play, or a pass, rather than another.

Each reason states something that holds for the move and not for the other one, and that speaks for the move.
In every function the weightiest come first. A reason's `kind`, `rank` and `size` name the other play, and
`own_kind`, `own_rank` and `own_size` another combination in the hand.
"""

from hanpan.coach.findings import Phrase, reason
from hanpan.tichu import Play, TichuAction
from hanpan.tichu.coach.answers import can_run_out, plan_runs_out
from hanpan.tichu.coach.grounds import Reasons
from hanpan.tichu.coach.plan import plays_needed
from hanpan.tichu.coach.play_or_pass import for_playing, for_waiting
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.coach.which_play import for_one_play_over_another

Option = TichuAction | None


def contrasts(at: Position, move: Option, other: Option) -> Reasons:
    if at.breaks_the_wish(other):
        yield reason("wish-forces", rank=at.view.wish or 0)
        return
    yield from _going_out(at, move, other)
    if isinstance(move, Play) and isinstance(other, Play):
        if not can_run_out(at, other):
            yield from _running_out(at, move)
        elif can_run_out(at, move):
            return
        yield from for_one_play_over_another(at, at.reading(move), at.reading(other))
    elif isinstance(move, Play):
        if at.owner in at.opponents:
            yield from _running_out(at, move)
        yield from for_playing(at, at.reading(move))
    elif isinstance(other, Play):
        yield from for_waiting(at, at.reading(other))


def _going_out(at: Position, move: Option, other: Option) -> Reasons:
    if not at.after(move) and at.after(other):
        if at.view.out == (at.partner,):
            yield reason("wins-double", seat=at.partner)
        yield reason("makes-call" if at.calling(at.seat) else "goes-out")
    if at.calling(at.partner) and at.after(move) and not at.after(other):
        yield reason("would-sink-call", seat=at.partner)


def _running_out(at: Position, move: Play) -> Reasons:
    if (count := plays_needed(at.after(move))) > 1 and plan_runs_out(at, move):
        yield reason("runs-out", count=count)


def why_forced(at: Position, move: Option) -> Phrase:
    if len(at.view.hand) == 1 and not at.view.top and not at.after(move):
        return reason("last-card")
    if not at.after(move):
        return reason("makes-call" if at.calling(at.seat) else "goes-out")
    if not isinstance(move, Play) and at.view.top:
        return reason("cannot-beat", **described(at.view.top))
    return reason("only-move")
