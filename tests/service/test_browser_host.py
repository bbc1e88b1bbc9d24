"""What a browser does in place of a server's packages, held equal to them."""

import json
import subprocess
import sys

import pytest

from hanpan.browser.reading import read_json
from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.server.api import socket
from hanpan.server.limits import Limits
from hanpan.service.encoding import encode, encode_plainly
from hanpan.table.frames import frame, table_info
from hanpan.table.log import Entry
from hanpan.table.messages import FromPage
from hanpan.table.setup import Chair
from hanpan.table.unattended import unattended_table
from tests.support.play import random_record


def outcome(read):
    try:
        return read()
    except Denied as error:
        return error.refusal


def test_the_engine_imports_only_the_standard_library():
    script = """
import sys
sys.modules["orjson"], before = None, set(sys.modules)
import hanpan.browser.engine
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    found = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert set(found.split()) == {"hanpan", "orjson"}


@pytest.mark.parametrize(
    "message",
    [
        {"type": "move", "key": "k", "seen": 3, "action": {"do": "play", "cards": ["2r"], "wish": None}},
        {"type": "preview", "id": 1, "cards": ["2r"]},
        {"type": "preview", "id": 1, "cards": ["2r"] * 21},
        {"type": "cover", "key": "k", "seat": 0},
        {"type": "cover", "key": "k", "seat": True},
        {"type": "set_bot", "key": "k", "seat": 1, "level": None},
        {"type": "rematch", "key": "not a key"},
        {"type": "shout"},
    ],
)
def test_a_message_is_read_as_a_server_reads_it(message):
    text, services = json.dumps(message).encode(), type("Services", (), {"limits": Limits()})
    assert outcome(lambda: read_json(FromPage, text)) == outcome(lambda: socket._read(text, services))


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_frames_are_encoded_as_a_server_encodes_them(spec):
    record = random_record(spec.game, 1)
    table = unattended_table(spec, record.new_state(), [Chair(name="민수")] * record.players, None)
    for move in record.moves:
        events = table.apply(Entry(0, move=move))
        shown = frame(table, table_info(table, 0), events, 0)
        assert encode_plainly(shown) == encode(shown)
