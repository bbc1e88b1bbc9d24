"""Decisions as a learner meets them: seat 0 plays as `casual`, among `strong` bots."""

from random import Random

from benchmarks.games import finished, new_record
from hanpan.coach.rounds import Turn, played_round
from hanpan.games import GAMES


def sampled_decision(game: str, seed: str, number: int) -> Turn:
    """One of the turns of a fresh round, all equally likely. A forced pass is no decision."""
    rng, empty, coach = Random(f"{seed} {game} {number}"), new_record(game, number), GAMES[game].coach()
    record = finished(empty, ["casual", *["strong"] * (empty.players - 1)], rng)
    turns = played_round(record, 1, 0, coach).turns
    return rng.choice([turn for turn in turns if turn.had_a_choice(coach) or turn.played.do != "pass"])
