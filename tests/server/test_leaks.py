"""The leak test on the wire: tables that differ only in what a seat cannot know send it the same bytes."""

import dataclasses
import random

import pytest

from hanpan import DEALER, parade, tichu
from hanpan.games import GAMES
from tests.support.play import random_record
from tests.support.server import bearer, new_token

MOVES = {"tichu": 32, "parade": 14}


def cards_in(action):
    return getattr(action, "cards", None) or [getattr(action, "card", None)]


def twin_deal(name, moves, seat, rng):
    """The same moves, with the cards that `seat` never sees changing places."""
    state, seen = GAMES[name].game.start(), {tichu.MAHJONG}
    for mover, action in moves:
        state.apply(mover, action)
        view = state.view(seat)
        seen.update(view.hand, getattr(view, "line", ()), cards_in(action) if action.do == "play" else ())
    hidden = [card for card in (tichu.DECK if name == "tichu" else parade.DECK) if card not in seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(value):
        if isinstance(value, tuple):
            return tuple(map(swapped, value))
        return swap.get(value, value) if isinstance(value, str) else value

    def twin(action):
        names = [field.name for field in dataclasses.fields(action) if field.init]
        return dataclasses.replace(action, **{name: swapped(getattr(action, name)) for name in names})

    return [(mover, twin(action)) for mover, action in moves]


def all_that_arrives(server, name, moves, seat):
    tokens = [new_token() for _ in range(4)]
    table = server.prepare(name, tokens, moves[:1])
    players = [server.join(table, token) for token in tokens]
    watcher = server.join(table) if seat is None else players[seat]
    downloads = []
    for number, (mover, action) in enumerate(moves[1:], 2):
        if mover != DEALER:
            assert players[mover].move(action) is None
        watcher.until(lambda frame, number=number: frame["seq"] >= number)
    watcher.sync()
    for card in ("Ar", "2g", "dragon") if name == "tichu" else ("k0", "g3", "b10"):
        watcher.send(type="move", key=card, seen=0, action={"do": "play", "card": card, "cards": [card]})
        watcher.send(type="preview", id=1, cards=[card])
    watcher.sync()
    again = server.join(table, watcher.token)
    for path in ("record", "replay", "replay?seat=1"):
        downloads.append(server.http.get(f"/_api/tables/{table}/{path}", headers=bearer(watcher.token)).text)
    listed = server.http.get("/_api/tables", headers=bearer(watcher.token)).json()
    downloads += [str(game | {"updated": 0}) for game in listed]
    for player in (*players, watcher, again):
        player.close()
    kept = [text for text in watcher.received + again.received + downloads if '"type":"pong"' not in text]
    return [text.replace(table, "ID") for text in kept if '"type":"done"' not in text]


def opening_without_a_wish(name):
    """Under a wish, a pass would be illegal with some other hands."""
    for seed in range(100):
        moves = [move[:2] for move in random_record(GAMES[name].game, seed).moves[: MOVES[name]]]
        if not any(getattr(action, "wish", None) for _, action in moves) and moves[-1][1].do == "play":
            return moves
    raise AssertionError


@pytest.mark.parametrize("seat", [0, 3, None])
@pytest.mark.parametrize("name", GAMES)
def test_what_a_seat_cannot_know_does_not_change_a_byte(server, name, seat):
    moves = opening_without_a_wish(name)
    twin = twin_deal(name, moves, seat, random.Random(1))
    assert twin[0] != moves[0]
    arrived = all_that_arrives(server, name, moves, seat)
    assert len(arrived) > len(moves)
    assert all_that_arrives(server, name, twin, seat) == arrived
