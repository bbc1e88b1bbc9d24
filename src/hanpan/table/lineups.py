"""Who played each round in each seat. Results, records, lists of games, reviews and progress all read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from hanpan.table.answers import PlayedBy, SeatInfo
from hanpan.table.setup import Chair


@dataclass(slots=True)
class SeatRound:
    chair: Chair
    """The person who made moves in it. If none did, whoever had the seat when it ended."""
    moves: int = 0
    own_moves: int = 0
    """Those that this person made themselves."""
    hinted: bool = False

    @property
    def covered(self) -> bool:
        """A bot made most of the person's moves."""
        return self.chair.player is not None and 2 * self.own_moves < self.moves


class Lineups:
    """It follows from a table's log. A person keeps their rounds under a new name, or in a new browser."""

    def __init__(self) -> None:
        self.rounds: list[list[SeatRound]] = []
        """By seat. The last may still be in play."""
        self.played_by: tuple[PlayedBy, ...] = ()
        """The scored rounds that the seats' present holders did not play."""
        self._scored = 0

    def note_deal(self, chairs: Sequence[Chair]) -> None:
        """After a move is taken back, the round is dealt again."""
        self.rounds[self._scored :] = [[SeatRound(chair) for chair in chairs]]

    def note_move(self, seat: int, chair: Chair, stood_in: bool) -> None:
        played = self.rounds[-1][seat]
        played.moves += 1
        if chair.player and not stood_in:
            if played.chair.player != chair.player:
                played.chair, played.own_moves = chair, 0
            played.own_moves += 1

    def note_hint(self, seat: int) -> None:
        self.rounds[-1][seat].hinted = True

    def note_score(self, chairs: Sequence[Chair]) -> None:
        self._scored = len(self.rounds)
        self._compare_with(chairs)

    def note_chairs(self, before: Sequence[Chair], after: Sequence[Chair]) -> None:
        # A bot has a seat between any two people, so a browser that follows another is the same person's.
        now = {old.player: new for old, new in zip(before, after, strict=True) if old.player and new.player}
        for number, lineup in enumerate(self.rounds, 1):
            for played, chair in zip(lineup, after, strict=True):
                if number > self._scored and not played.own_moves:
                    played.chair = chair
                elif same := now.get(played.chair.player or ""):
                    played.chair = replace(played.chair, player=same.player, name=same.name)
        self._compare_with(after)

    def scored(self, seat: int) -> list[SeatRound]:
        return [lineup[seat] for lineup in self.rounds[: self._scored]]

    def main_player(self, seat: int) -> str | None:
        """The name of the person who played most of the seat's scored rounds themselves, if one did."""
        people = [it.chair.name if it.chair.player and not it.covered else None for it in self.scored(seat)]
        return next((each for each in set(people) if 2 * people.count(each) > len(people)), None)

    def _compare_with(self, chairs: Sequence[Chair]) -> None:
        self.played_by = runs_of(
            PlayedBy(seat, number, number, replace(SeatInfo.of(played.chair), covered=played.covered))
            for seat, chair in enumerate(chairs)
            for number, played in enumerate(self.scored(seat), 1)
            if played.covered or played.chair.player != chair.player
        )


def runs_of(rounds: Iterable[PlayedBy]) -> tuple[PlayedBy, ...]:
    """Joins a player's rounds that follow each other."""
    runs: list[PlayedBy] = []
    for each in rounds:
        if runs and (runs[-1].seat, runs[-1].who, runs[-1].last + 1) == (each.seat, each.who, each.first):
            runs[-1] = replace(runs[-1], last=each.last)
        else:
            runs.append(each)
    return tuple(runs)


def seats_in(seats: Sequence[SeatInfo], played_by: Iterable[PlayedBy], round: int) -> tuple[SeatInfo, ...]:
    others = {each.seat: each.who for each in played_by if each.first <= round <= each.last}
    return tuple(others.get(seat, info) for seat, info in enumerate(seats))
