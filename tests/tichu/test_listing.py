"""The judge's list of a hand's plays, against a real table."""

from hanpan.core.fields import Fields
from hanpan.judge import judge
from hanpan.tichu import TICHU, Pass
from tests.support.play import random_record


def written(play):
    return " ".join(
        f"phoenix={play.phoenix}" if card == "phoenix" and play.phoenix else card for card in play.cards
    )


def test_a_hand_is_offered_what_the_table_offers():
    asked = 0
    for seed in range(4):
        record = random_record(TICHU, seed, calls=False)
        state = record.new_state()
        for move in record.moves[:400]:
            if state.phase == "play" and state.round.on_turn(move.seat):
                round, asked = state.round, asked + 1
                question = {
                    "game": "tichu",
                    "holding": " ".join(round.hands[move.seat]),
                    "trick": [written(played.combination) for played in round.trick],
                    "wish": round.wish,
                }
                answer = judge(Fields(question), "en")
                offered = TICHU.choices(state, move.seat).plays
                assert sorted(play["cards"] for play in answer["plays"]) == sorted(
                    list(play.cards) for play in offered
                )
                assert answer["may_pass"] == (state.check(move.seat, Pass()) is None)
            state.apply(move.seat, move.action)
    assert asked > 200
