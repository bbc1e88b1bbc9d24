from dataclasses import replace
from random import Random

from hanpan import Record
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.games import GAMES
from hanpan.service.replays import SeatsRound, StoredGame, before_turn

PARADE = GAMES["parade"]


def test_a_position_is_replayed_once_and_never_stands_for_another_games():
    def read():
        readings.append(seed)
        return record

    readings = []
    for seed in (1, 2):
        rng, record = Random(seed), Record(PARADE.game, 2)
        bots = [make_bot("parade", "random", rng) for _ in range(2)]
        record.moves += play_out(record.game, record.new_state(), bots, rng)
        seat, expected = record.moves[1].seat, replace(record, moves=record.moves[:1]).replay()
        for _ in range(3):
            game = replace(StoredGame.uploaded(PARADE, record.dumps()), record=read)
            state, _ = before_turn(SeatsRound(game, 1, seat), 1)
            assert state.view(seat) == expected.view(seat)
    assert readings == [1, 2]
