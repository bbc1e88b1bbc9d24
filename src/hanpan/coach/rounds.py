"""A record, cut into its finished rounds and one seat's turns in them."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from hanpan.coach.findings import Decision
from hanpan.coach.game_coach import GameCoach
from hanpan.core.fields import Fields
from hanpan.core.game import AnyGame, AnyState, Seat
from hanpan.core.record import Record
from hanpan.core.refusal import Denied, IllegalMove, Unreadable, refuse


class Turn(NamedTuple):
    """A move, with all that its player knew."""

    seq: int
    view: Any
    legal: Sequence[Any]
    played: Any
    """None if it was held back."""
    by_bot: bool = False
    """A bot made it in the person's seat."""

    def had_a_choice(self, coach: GameCoach) -> bool:
        return coach.is_a_choice(self.view, self.legal, self.played)

    def shown(self, coach: GameCoach) -> Decision:
        return Decision(self.seq, coach.scene(self.view), coach.show(self.view, self.played))


class PlayedRound(NamedTuple):
    start: int
    """How many moves had been made before its deal."""
    turns: list[Turn]
    end: AnyState


def played_round(record: Record, round: int, seat: Seat, coach: GameCoach | None = None) -> PlayedRound:
    """Raises `Unreadable` unless the seat exists and the round was played to its end.

    With a `coach`, the turns include the moves that the seat held back.
    """
    if not 0 <= seat < record.players:
        raise Unreadable(refuse("field_range", name="seat", least=0, most=record.players - 1))
    state, start = record.new_state(), 0
    turns: list[Turn] = []
    for seq, move in enumerate(record.moves):
        if len(state.points) + 1 < round:
            start = seq + 1
        elif move.seat == seat:
            turns.append(Turn(seq, state.view(seat), state.legal(seat), move.action, seq in record.by_bot))
        elif coach and coach.held_back(state, seat, move):
            covered = bool(turns) and turns[-1].by_bot
            turns.append(Turn(seq, state.view(seat), state.legal(seat), None, covered))
        state.apply(move.seat, move.action)
        if len(state.points) == round > 0:
            return PlayedRound(start, turns, state)
    raise Unreadable(refuse("no_such_round", rounds=len(state.points)))


def position_before(
    record: Record, round: int, seat: Seat, seq: int, coach: GameCoach
) -> tuple[AnyState, Any]:
    """The game before one of the seat's turns in a finished round, and the move that it then made."""
    state, found = record.new_state(), None
    for place, move in enumerate(record.moves):
        is_there = place == seq and len(state.points) + 1 == round and 0 <= seat < record.players
        if is_there and (move.seat == seat or coach.held_back(state, seat, move)):
            found = deepcopy(state), move.action if move.seat == seat else None
        state.apply(move.seat, move.action)
        if len(state.points) == round and found:
            return found
    raise Denied(404, "no_such_move")


def read_option(game: AnyGame, state: AnyState, seat: Seat, written: dict[str, Any]) -> Any:
    """A move as in a record, or `{"do": "wait"}`. Raises `IllegalMove` unless the seat may make it."""
    if written == {"do": "wait"} and seat not in state.waiting:
        return None
    if refusal := state.check(seat, move := game.read_action(Fields(written))):
        raise IllegalMove(refusal)
    return move
