"""Playing on over sockets."""

import random

from hanpan.server._autoplay import any_move


def play_to_the_end(players, after_each=lambda: None):
    """Every person at the table makes random moves. Returns the first one's last frame."""
    rng, first = random.Random(1), players[0]
    seats = {player.frame["seat"]: player for player in players}
    while True:
        frame = first.until(
            lambda frame: frame["table"]["stage"] == "over" or seats.keys() & frame["table"]["waiting"]
        )
        if frame["table"]["stage"] == "over":
            return frame
        mover = seats[min(seats.keys() & frame["table"]["waiting"])]
        seen = mover.until(lambda own, seq=frame["seq"]: own["seq"] >= seq)
        if action := any_move(seen, rng):
            assert mover.move(action, seen=seen["seq"]) in (None, "stale_move", "game_over")
            after_each()
        first.until(lambda frame, seq=mover.frame["seq"]: frame["seq"] >= seq)
