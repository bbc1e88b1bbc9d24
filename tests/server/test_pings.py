"""The server pings only quiet sockets, and still hangs up on a phone that has vanished."""

import asyncio
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from hanpan.server.pings import PingWhenQuiet
from tests.server.test_headroom import run


async def accept(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (await receive())["type"] == "websocket.receive":
        pass


async def two_minutes(speaks_at, answers_pings):
    """The seconds at which the server pinged, and when it hung up, on a clock that the test moves."""
    loop, now, pinged = asyncio.get_running_loop(), 0, []
    loop.time = lambda: now
    phone = ClientProtocol(parse_uri("ws://hanpan/"))
    transport = Mock(write=phone.receive_data, get_extra_info=lambda *_: None, is_closing=lambda: False)
    server = PingWhenQuiet(uvicorn.Config(accept, log_config=None), ServerState(), {})
    server.connection_made(transport)
    phone.send_request(phone.connect())
    for now in range(120):
        if now in speaks_at:
            phone.send_text(b"{}")
        if now == 0 or now in speaks_at:
            server.data_received(b"".join(phone.data_to_send()))
        for _ in range(5):
            await asyncio.sleep(0)
        if transport.close.called:
            return pinged, now
        if any(getattr(event, "opcode", None) is Opcode.PING for event in phone.events_received()):
            pinged.append(now)
            if answers_pings:
                server.data_received(b"".join(phone.data_to_send()))
    return pinged, None


@pytest.mark.parametrize(
    ("speaks_at", "answers_pings", "pinged", "hung_up_at"),
    [
        (range(15, 120, 15), False, [], None),
        ([], True, [20, 40, 60, 80, 100], None),
        ([], False, [20], 40),
        ([15, 30], False, [50], 70),
    ],
    ids=["speaking", "quiet", "vanished", "vanished-later"],
)
def test_a_ping_follows_20_quiet_seconds(speaks_at, answers_pings, pinged, hung_up_at):
    assert run(two_minutes(speaks_at, answers_pings)) == (pinged, hung_up_at)
