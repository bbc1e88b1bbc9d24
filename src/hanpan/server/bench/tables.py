"""The benchmark's Tichu matches, each stored at some point of its first three rounds."""

import json
import secrets
from collections.abc import Mapping, Sequence
from random import Random

from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.server.storage.peers import Peers
from hanpan.server.storage.store import Store
from hanpan.server.storage.tables import Ledger
from hanpan.table.log import Entry
from hanpan.table.messages import Settings
from hanpan.table.setup import Chair, Setup, hashed
from hanpan.tichu import TICHU
from hanpan.tichu.rules.game import TARGET

_DIFFERENT_MATCHES = 20


async def prepare_tables(store: Store, count: int) -> list[tuple[str, list[str]]]:
    """Each table's id, and its four players' tokens."""
    ledger, rng = Ledger(store, Peers()), Random(0)
    bots = [make_bot("tichu", "random", rng)] * 4
    matches = [
        [Entry(move=move) for move in play_out(TICHU, TICHU.start(target=TARGET.most), bots, rng, rounds=3)]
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
            game="tichu",
            options={"target": TARGET.most},
            settings=Settings(window_ms=0, pace="instant", cover_seconds=0),
            chairs=tuple(Chair(player=hashed(token)) for token in tokens),
            host=hashed(tokens[0]),
            started=True,
        )
        await ledger.create(id, [Entry(setup=setup), *moves[: rng.randrange(len(moves))]], with_code=False)
        prepared.append((id, tokens))
    return prepared


async def count_missing(store: Store, acknowledged: Mapping[str, Sequence[str]]) -> int:
    """How many of each table's acknowledged request keys are not in its log exactly once."""
    ledger, missing = Ledger(store, Peers()), 0
    for id, keys in acknowledged.items():
        stored = [json.loads(body).get("key") for body in await ledger.read(id)]
        missing += sum(stored.count(key) != 1 for key in keys)
    return missing
