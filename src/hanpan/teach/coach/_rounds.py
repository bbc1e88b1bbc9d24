"""A record, cut into its finished rounds and one seat's turns in them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hanpan.core._game import AnyState, Seat
from hanpan.core._record import Record
from hanpan.core._refusal import Unreadable, refuse
from hanpan.teach.coach._findings import Decision
from hanpan.teach.coach._subject import Subject


class Turn(NamedTuple):
    """A move, with all that its player knew."""

    seq: int
    view: Any
    legal: Sequence[Any]
    played: Any

    def shown(self, subject: Subject) -> Decision:
        return Decision(self.seq, subject.scene(self.view), subject.show(self.view, self.played))


class PlayedRound(NamedTuple):
    start: int
    """How many moves had been made before its deal."""
    turns: list[Turn]
    end: AnyState


def finished_rounds(record: Record) -> Record:
    """Without a last round that is cut short, or still being played."""
    ends = [number for number, (_, points) in enumerate(record._steps(record._start()), 1) if points]
    return replace(record, moves=record.moves[: max(ends, default=0)])


def played_round(record: Record, round: int, seat: Seat) -> PlayedRound:
    """Raises `Unreadable` unless the seat exists and the round was played to its end."""
    if not 0 <= seat < record.players:
        raise Unreadable(refuse("field_range", name="seat", least=0, most=record.players - 1))
    state, start, turns = record._start(), 0, []
    for seq, move in enumerate(record.moves):
        if len(state.points) + 1 < round:
            start = seq + 1
        elif move.seat == seat:
            turns.append(Turn(seq, state.view(seat), state.legal(seat), move.action))
        state.apply(move.seat, move.action)
        if len(state.points) == round > 0:
            return PlayedRound(start, turns, state)
    raise Unreadable(refuse("no_such_round", rounds=len(state.points)))
