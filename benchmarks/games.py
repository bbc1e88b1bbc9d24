"""Rounds among bots, as records."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.core.record import Record
from hanpan.games import GAMES


def new_record(game: str, trial: int) -> Record:
    """The trials take turns at each number of players that the game allows."""
    players = GAMES[game].game.players
    return Record(GAMES[game].game, players[trial % len(players)])


def finished(record: Record, levels: Sequence[str], rng: Random) -> Record:
    """The record, played on to the end of its first round."""
    bots = [make_bot(record.game.name, level, rng) for level in levels]
    return replace(
        record, moves=[*record.moves, *play_out(record.game, record.replay(), bots, rng, rounds=1)]
    )
