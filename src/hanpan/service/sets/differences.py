"""Where two attempts at a deal part.

An attempt is its player's own moves, as in a record, each with a mark `at` of the hand and the table at that
moment. That is short enough for a link, and tells a different choice from a different position.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any, NamedTuple

from hanpan.coach.findings import Scene
from hanpan.coach.game_coach import written
from hanpan.core.fields import Fields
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
    allows_other: bool

    @property
    def mark(self) -> int:
        return zlib.crc32(" ".join([*sorted(self.scene.hand), "/", *sorted(self.scene.table)]).encode()) % 100


def _moments(of: SeatsRound, other: Any = None) -> Iterator[_Moment]:
    """`allows_other` says whether the move `other` was legal."""
    record, coach, seat = of.game.record(), of.game.spec.coach(), of.seat
    state = record.new_state()
    for seq, move in enumerate(record.moves):
        if len(state.points) + 1 == of.round and state.legal(seat):
            view, made = state.view(seat), move.action if move.seat == seat else None
            allowed = other is not None and not state.check(seat, other)
            is_turn = made is not None or coach.held_back(state, seat, move)
            yield _Moment(
                seq if is_turn else None, view, coach.scene(view), seat in state.waiting, made, allowed
            )
        state.apply(move.seat, move.action)


def moves_of(of: SeatsRound) -> list[dict[str, Any]]:
    coach, moves = of.game.spec.coach(), []
    for moment in _moments(of):
        if moment.made is not None:
            move = written(moment.made)
            if "cards" in move:  # their order matters only where each goes to a seat
                in_order = coach.show(moment.view, moment.made).to
                move["cards"] = list(move["cards"]) if in_order else sorted(move["cards"])
            moves.append(move | {"at": moment.mark})
    return moves


def first_difference(own: SeatsRound, others: list[dict[str, Any]]) -> Difference:
    """At the player's own position."""
    pairs = enumerate(zip_longest(moves_of(own), others))
    place, others_move = next(((place, b) for place, (a, b) in pairs if a != b), (None, None))
    if place is None:
        return Difference("same")
    other, mark = None, others_move and others_move.get("at")
    with suppress(HanpanError):  # it may have come by link
        move = {name: value for name, value in (others_move or {}).items() if name != "at"}
        other = own.game.spec.game.read_action(Fields(move))

    # From the last move that both made to the player's next. The friend may have cut in anywhere between.
    between, made = list[_Moment](), 0
    for moment in _moments(own, other):
        if made == place:
            between.append(moment)
        made += moment.made is not None
    coach = own.game.spec.coach()
    for moment in reversed(between):
        if moment.mark == mark and moment.allows_other:
            shown = coach.show(moment.view, moment.made), coach.show(moment.view, other)
            return Difference("move", moment.seq, moment.scene, *shown)
    if between and (last := between[-1]).made is not None and not last.asked:
        return Difference(
            "move", last.seq, last.scene, coach.show(last.view, last.made), coach.show(last.view, None)
        )
    return Difference("bots")
