"""How long a person who plays alone with bots waits in a round: `python -m benchmarks.waiting GAME ROUNDS`.

Nothing is timed. The table engine says when each move is due, and those times are added up. A bot makes the
person's choices, in no time. The person never skips, and the wait ends when the next deal is due.
"""

import math
import statistics
import sys
from random import Random
from typing import NamedTuple

from hanpan.core.record import Move
from hanpan.core.spec import GameSpec, Level
from hanpan.games import GAMES
from hanpan.table.due import due_next, entry_when_due
from hanpan.table.log import Entry, Table
from hanpan.table.question import question_for
from hanpan.table.setup import Chair, Settings, Setup


class Round(NamedTuple):
    seconds: float
    moves: int
    """That the person had to make."""
    forced_passes: int
    """Among those."""
    briefest_play: float
    """The shortest time from a bot's play until the next that is not the person's."""


def new_table(spec: GameSpec, settings: Settings, level: Level, seed: str) -> Table:
    chairs = (Chair(player="person"), *[Chair(level=level)] * (spec.game.usual_players - 1))
    setup = Setup(
        game=spec.name, options={}, settings=settings, chairs=chairs, host="person", started=True, seed=seed
    )
    return Table(spec, seed, None, Entry(0, setup))


def next_entry(table: Table, now: float, dealer: Random) -> Entry:
    dues = due_next(table)
    # The person answers at once, before any bot whose pause is still running.
    for due in sorted(dues, key=lambda due: now if due.kind == "clock" else max(now, due.at)):
        action = None
        if due.kind == "dealer":
            action = table.game.dealer_move(table.state, dealer)
        elif due.kind != "forced":
            question = question_for(table, due)
            if (action := question and question.answer()) is None:
                continue
        if due.kind == "clock":
            return Entry(now, move=Move(due.seat, action), key=str(table.length))
        return entry_when_due(table, due, action, max(now, due.at))
    raise AssertionError("nothing is due")


def play_round(table: Table, dealer: Random) -> Round:
    now, moves, forced, played_at, briefest = 0.0, 0, 0, -math.inf, math.inf
    while not table.rounds:
        entry = next_entry(table, now, dealer)
        assert entry.move
        now = entry.at
        if entry.key:
            moves += 1
            forced += table.spec.forced_pass(table.state, entry.move.seat) is not None
        elif entry.move.action.do == "play":
            played_at, briefest = now, min(briefest, now - played_at)
        table.apply(entry)
    return Round(next_entry(table, now, dealer).at if table.waiting else now, moves, forced, briefest)


def main(game: str, rounds: int) -> None:
    spec, settings = GAMES[game], Settings(auto_pass=True)
    seeds = (f"round {number}" for number in range(rounds))
    played = [play_round(new_table(spec, settings, spec.usual_level, seed), Random(seed)) for seed in seeds]
    seconds = [each.seconds for each in played]
    margin = 1.96 * statistics.stdev(seconds) / math.sqrt(rounds)
    print(f"Waiting: {statistics.mean(seconds):.1f} ± {margin:.1f} s a round, at most {max(seconds):.1f} s")
    print(f"Rounds under 35 s: {sum(each < 35 for each in seconds) / rounds:.0%}")
    print(f"Moves to make: {statistics.mean(each.moves for each in played):.1f} a round")
    print(f"Forced passes to make: {sum(each.forced_passes for each in played)} in all")
    print(f"Briefest showing of a bot's play: {min(each.briefest_play for each in played):.2f} s")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
