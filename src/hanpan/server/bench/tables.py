"""The benchmark's matches, each stored at some point of its first three rounds."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from random import Random

from hanpan.bots.play_out import play_out
from hanpan.core.options import Number, Options
from hanpan.games import GAMES
from hanpan.server.storage.peers import Peers
from hanpan.server.storage.store import Store
from hanpan.server.storage.tables import TableStore
from hanpan.table.log import Entry, Table, move_entries
from hanpan.table.setup import Chair, Settings, Setup, hashed

SPEC = next(spec for spec in GAMES.values() if spec.has_matches)
_DIFFERENT_MATCHES = 20


def endless_match() -> Options:
    """With the main numbers at their highest, no match reaches its target during a run."""
    numbers = [option for option in SPEC.game.options if isinstance(option, Number)]
    return {option.name: option.most for option in numbers if not option.advanced}


async def prepare_tables(store: Store, count: int) -> list[tuple[str, list[str]]]:
    """Each table's id, and its four players' tokens."""
    stored, rng = TableStore(store, Peers()), Random(0)
    spec, options = SPEC, endless_match()
    bots = [spec.bot("random", rng)] * 4
    matches = [
        list(play_out(spec.game, spec.game.start(**options), bots, rng, rounds=3))
        for _ in range(min(count, _DIFFERENT_MATCHES))
    ]
    prepared = []
    for _ in range(count):
        id, tokens, moves = (
            secrets.token_hex(8),
            [secrets.token_hex(16) for _ in range(4)],
            rng.choice(matches),
        )
        setup = Setup(
            game=spec.name,
            options=options,
            settings=Settings(window_ms=0, pace="instant", cover_seconds=0),
            chairs=tuple(Chair(player=hashed(token)) for token in tokens),
            host=hashed(tokens[0]),
            started=True,
        )
        now = time.time()
        log = [Entry(now, setup).dumps(), *move_entries(moves[: rng.randrange(len(moves))], now)]
        await stored.create(Table.load(GAMES, id, None, log), log, with_code=False)
        prepared.append((id, tokens))
    return prepared


async def count_missing(store: Store, acknowledged: Mapping[str, Sequence[str]]) -> int:
    """How many of each table's acknowledged request keys are not in its log exactly once."""
    stored, missing = TableStore(store, Peers()), 0
    for id, keys in acknowledged.items():
        found = [json.loads(body).get("key") for body in await stored.read(id)]
        missing += sum(found.count(key) != 1 for key in keys)
    return missing
