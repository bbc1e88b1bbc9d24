"""What it costs to tell four seats of a move: `table/changes.py` against a JSON Patch and whole frames.

python -m benchmarks.updates
"""

import json
import time
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

import jsonpatch
import orjson

from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.core.game import Event
from hanpan.games import GAMES
from hanpan.table.changes import Moment
from hanpan.table.frames import frame, settled_info, table_info
from hanpan.table.log import Entry, Table
from hanpan.table.setup import Chair
from hanpan.table.unattended import unattended_table

SEATS = range(4)
Telling = Callable[[Sequence[Event]], list[bytes]]


def whole_frames(table: Table) -> Telling:
    def tell(events: Sequence[Event]) -> list[bytes]:
        info = table_info(table, 0)
        return [orjson.dumps(frame(table, info, events, seat)) for seat in SEATS]

    return tell


def json_patches(table: Table) -> Telling:
    whole = whole_frames(table)
    last = [orjson.loads(text) for text in whole(())]

    def tell(events: Sequence[Event]) -> list[bytes]:
        nonlocal last
        before, last = last, [orjson.loads(text) for text in whole(events)]
        return [orjson.dumps(jsonpatch.make_patch(*pair).patch) for pair in zip(before, last, strict=True)]

    return tell


def updates(table: Table) -> Telling:
    settled = settled_info(table)
    last = Moment(table, settled, 0, (), SEATS)

    def tell(events: Sequence[Event]) -> list[bytes]:
        nonlocal last
        before, last = last, Moment(table, settled, 0, events, SEATS)
        return [orjson.dumps(last.update_since(before, seat)) for seat in SEATS]

    return tell


def main() -> None:
    spec = GAMES["tichu"]
    bots = [make_bot(spec.name, "casual", Random(seat)) for seat in SEATS]
    moves = list(play_out(spec.game, spec.game.start(), bots, Random(1)))
    table = unattended_table(spec, spec.game.start(), [Chair(level="random")] * 4, None)
    ways = {way.__name__: way(table) for way in (updates, json_patches, whole_frames)}
    nanoseconds, sent = Counter[str](), Counter[str]()
    for move in moves:
        events = table.apply(Entry(0, move=move))
        for name, tell in ways.items():
            start = time.process_time_ns()
            sent[name] += sum(map(len, tell(events)))
            nanoseconds[name] += time.process_time_ns() - start
    for name in ways:
        cpu_ms, size = nanoseconds[name] / len(moves) / 1e6, sent[name] // (4 * len(moves))
        print(json.dumps({"way": name, "cpu_ms_a_move": round(cpu_ms, 2), "bytes_a_seat": size}))


if __name__ == "__main__":
    main()
