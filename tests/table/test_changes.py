"""A page that is sent only what changed ends up with the very frames that it would have been sent."""

import orjson
import pytest

from hanpan.games import GAMES
from hanpan.server.bench.client import updated
from hanpan.table.changes import Moment
from hanpan.table.frames import frame, settled_info, table_info
from hanpan.table.log import Entry
from hanpan.table.setup import Chair
from hanpan.table.unattended import unattended_table
from hanpan.tichu import TICHU
from hanpan.tichu.rules import choices
from tests.support.play import random_record

SEATS = (0, 1, 2, 3, None)


def as_json(value):
    return orjson.loads(orjson.dumps(value))


def moments(name, record):
    table = unattended_table(GAMES[name], record.new_state(), [Chair(level="random")] * 4, None)
    yield table, table_info(table, 0), []
    for move in record.moves:
        events = table.apply(Entry(0, move=move))
        yield table, table_info(table, 0), events


@pytest.mark.parametrize("name", GAMES)
def test_updates_add_up_to_the_whole_frames(name):
    earlier, pages = None, {}
    for table, info, events in moments(name, random_record(GAMES[name].game, 1)):
        moment = Moment(table, settled_info(table), 0, events, SEATS)
        for seat in SEATS:
            whole = as_json(frame(table, info, events, seat))
            pages[seat] = (
                updated(pages[seat], as_json(moment.update_since(earlier, seat))) if earlier else whole
            )
            assert pages[seat] == whole
        earlier = moment


def test_an_update_does_not_grow_with_the_match():
    record = random_record(TICHU, 1, rounds=12, calls=False)
    earlier, largest = None, {}
    for table, _, events in moments("tichu", record):
        moment = Moment(table, settled_info(table), 0, events, [None])
        if earlier:
            size = len(orjson.dumps(moment.update_since(earlier, None)))
            largest[table.rounds] = max(size, largest.get(table.rounds, 0))
        earlier = moment
    assert len(largest) > 10
    assert max(largest.values()) < 3000


@pytest.mark.parametrize("one_call", [False, True])
def test_the_remembered_choices_of_waiting_seats_are_the_real_ones(one_call):
    for seed in range(10):
        state = TICHU.start(one_call_per_team=one_call)
        for seat, action, *_ in random_record(TICHU, seed, rounds=2, one_call_per_team=one_call).moves:
            state.apply(seat, action)
            assert all(choices.choices(state, each) == choices._choices(state, each) for each in range(4))
