"""Where two attempts at a deal part.

An attempt is its player's own moves, as in a record, each with a mark `at` of the hand and the table at that
moment. That is short enough for a link, and tells a different choice from a different position.
"""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hanpan.coach.findings import Scene
from hanpan.coach.game_coach import GameCoach, written
from hanpan.core.fields import Fields
from hanpan.core.game import AnyGame
from hanpan.core.refusal import HanpanError
from hanpan.service.replays import SeatsRound
from hanpan.service.sets.messages import Difference


class _Moment(NamedTuple):
    """The seat could have moved here."""

    seq: int | None
    """None unless a review has this as a turn of the seat's."""
    view: Any
    scene: Scene
    asked: bool
    made: Any
    """None if somebody else moved."""
    other: Any
    """The other attempt's next move, if it was legal here."""

    @property
    def mark(self) -> int:
        return zlib.crc32(" ".join([*sorted(self.scene.hand), "/", *sorted(self.scene.table)]).encode()) % 100


def _moments(of: SeatsRound, others: Sequence[Any] = ()) -> Iterator[_Moment]:
    """`others` are another attempt's moves. Each is the `other` until the seat has made as many."""
    record, coach, seat = of.game.record(), of.game.spec.coach(), of.seat
    later = iter(others)
    other, state = next(later, None), record.new_state()
    for seq, move in enumerate(record.moves):
        if len(state.points) + 1 == of.round and state.legal(seat):
            view, made = state.view(seat), move.action if move.seat == seat else None
            allowed = other if other is not None and not state.check(seat, other) else None
            is_turn = made is not None or coach.held_back(state, seat, move)
            yield _Moment(
                seq if is_turn else None, view, coach.scene(view), seat in state.waiting, made, allowed
            )
            if made is not None:
                other = next(later, None)
        state.apply(move.seat, move.action)


def _written(coach: GameCoach, moment: _Moment) -> dict[str, Any]:
    move = written(moment.made)
    if "cards" in move:  # their order matters only where each goes to a seat
        in_order = coach.show(moment.view, moment.made).to
        move["cards"] = list(move["cards"]) if in_order else sorted(move["cards"])
    return move | {"at": moment.mark}


def _read(game: AnyGame, move: dict[str, Any]) -> Any:
    with suppress(HanpanError):  # it may have come by link
        return game.read_action(Fields({name: value for name, value in move.items() if name != "at"}))
    return None


def moves_of(of: SeatsRound) -> list[dict[str, Any]]:
    return [_written(of.game.spec.coach(), moment) for moment in _moments(of) if moment.made is not None]


def first_difference(own: SeatsRound, others: list[dict[str, Any]]) -> Difference:
    """At the player's own position."""
    spec, coach = own.game.spec, own.game.spec.coach()
    # From the last move that both made to the player's next. The friend may have cut in anywhere between.
    between, unmatched = list[_Moment](), others
    for moment in _moments(own, [_read(spec.game, move) for move in others]):
        between.append(moment)
        if moment.made is not None:
            if unmatched[:1] != [_written(coach, moment)]:
                break
            between, unmatched = [], unmatched[1:]
    else:
        if not unmatched:
            return Difference("same")
    mark = unmatched[0].get("at") if unmatched else None
    for moment in reversed(between):
        if moment.mark == mark and moment.other is not None:
            shown = coach.show(moment.view, moment.made), coach.show(moment.view, moment.other)
            return Difference("move", moment.seq, moment.scene, *shown)
    if between and (last := between[-1]).made is not None and not last.asked:
        return Difference(
            "move", last.seq, last.scene, coach.show(last.view, last.made), coach.show(last.view, None)
        )
    return Difference("bots")
