"""Decisions as a learner meets them: seat 0 plays as `casual`, among `strong` bots."""

from random import Random
from typing import Any

from benchmarks.games import finished, new_record
from hanpan.coach.rounds import Turn, played_round
from hanpan.games import GAMES
from hanpan.tichu import TichuView


def is_tense(view: Any) -> bool:
    """In Tichu, a call is alive or the hand has under six cards. In Parade, it is the last round."""
    if isinstance(view, TichuView):
        return (any(view.calls) and not view.out) or len(view.hand) < 6
    return view.last_turns is not None


def sampled_decision(game: str, seed: str, number: int, tense: bool | None = None) -> Turn:
    """One of the choices of a fresh round, all equally likely, or one of those that are `tense` or not."""
    rng, empty, coach = Random(f"{seed} {game} {number}"), new_record(game, number), GAMES[game].coach()
    turns: list[Turn] = []
    while not turns:
        record = finished(empty, ["casual", *["strong"] * (empty.players - 1)], rng)
        turns = [turn for turn in played_round(record, 1, 0, coach).turns if turn.had_a_choice(coach)]
        turns = [turn for turn in turns if tense in (None, is_tense(turn.view))]
    return rng.choice(turns)
