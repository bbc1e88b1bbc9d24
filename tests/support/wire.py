"""Playing on over sockets."""

import random

from hanpan.server.bench.autoplay import any_move


def play_to_the_end(players, rounds=None):
    """Every person at the table makes random moves. Returns the first one's last frame."""
    rng, first = random.Random(1), players[0]
    seats = {player.frame["seat"]: player for player in players}

    def ended(frame):
        return frame["table"]["stage"] == "over" or (rounds and len(frame["view"]["rounds"]) >= rounds)

    while True:
        frame = first.until(lambda frame: ended(frame) or seats.keys() & frame["table"]["waiting"])
        if ended(frame):
            return frame
        mover = seats[min(seats.keys() & frame["table"]["waiting"])]
        seen = mover.until(lambda own, seq=frame["seq"]: own["seq"] >= seq)
        if action := any_move(seen, rng):
            assert mover.move(action, seen=seen["seq"]) in (None, "stale_move", "game_over")
        first.until(lambda frame, seq=mover.frame["seq"]: frame["seq"] >= seq)
