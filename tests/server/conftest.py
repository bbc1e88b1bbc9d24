import pytest

from tests.support.server import INSTANT, new_token
from tests.support.tichu import opening

HANDS = ("mahjong Kr Kg 5r 9r Ar Ag As phoenix", "3r 4g 6b Ab", "8r 8g Qs", "7r 7g 7b 7s")


@pytest.fixture
def seated():
    """`seated(server)` gives four people at a Tichu table, with A to lead. `seats` may name bots."""
    players = []

    def seat(server, moves=9, seats=(None,) * 4, **settings):
        seats = [level or new_token() for level in seats]
        table = server.prepare("tichu", seats, opening(*HANDS)[:moves], settings=INSTANT | settings)
        joined = [server.join(table, token) for token in seats if len(token) > 20]
        players.extend(joined)
        return joined

    yield seat
    for player in players:
        player.close()
