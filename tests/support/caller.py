"""A browser that calls a server's routes."""

import json

from tests.support.server import bearer, new_token


class Caller:
    def __init__(self, server):
        self.server, self.token = server, new_token()

    def get(self, path):
        return self.server.http.get(f"/_api{path}", headers=bearer(self.token), timeout=600).json()

    def post(self, path, content=None, **body):
        return self.server.http.post(
            f"/_api{path}", content=content, json=body, headers=bearer(self.token), timeout=600
        ).json()

    def leave_to_the_bot(self, table):
        """`strong` covers the seat until the table is over."""
        seat = self.server.join(table, self.token)
        assert seat.ask("cover", seat=seat.frame["seat"]) is None
        seat.until(lambda frame: frame["table"]["stage"] == "over")
        seat.close()

    def first_frame(self, table):
        seat = self.server.join(table, self.token)
        seat.close()
        return json.loads(seat.received[0])
