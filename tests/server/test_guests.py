"""At a tunnel's new address, a friend gets their seat and backup again, and nobody else does."""

from tests.support.server import bearer, new_token


class Browser:
    def __init__(self, shared, visitor="127.0.0.2"):
        self.site, self.token, self.visitor = shared.site, new_token(), visitor

    def __call__(self, method, path, headers=None, **options):
        headers = bearer(self.token) | (headers or {})
        return self.site.request(method, f"/_api{path}", visitor=self.visitor, headers=headers, **options)

    def keep(self, name, backup=b""):
        return self("PUT", "/guest", params={"name": name, "pads": 0, "clubs": 0}, content=backup).status_code

    def ask(self):
        return self("POST", "/guest/ask").json()

    def become(self, guest):
        return self("GET", f"/guests/{guest}/backup").status_code, self(
            "POST", f"/guests/{guest}/return"
        ).status_code

    @property
    def tables(self):
        return [table["id"] for table in self("GET", "/tables").json()]

    @property
    def may_return(self):
        return self("GET", "/guest").json()["may_return"]


def absent(shared):
    return {guest["name"]: guest["id"] for guest in shared.server.http.get("/_api/guests").json()}


def allow(shared, guest, number):
    return shared.server.http.post(f"/_api/guests/{guest}/allow", params={"number": number}).status_code


def test_only_the_browser_whose_number_was_entered_becomes_the_guest(share, database):
    shared = share(database)
    old, friend = Browser(shared), Browser(shared)
    assert (old.keep("민아", b"\x00pads"), friend.keep("Jun"), Browser(shared).keep("")) == (204, 204, 204)
    table = shared.server.prepare("tichu", [old.token, friend.token, "casual", "casual"])
    assert (absent(shared), Browser(shared).may_return) == ({}, False)

    shared.restart()
    mina, stranger, guests = Browser(shared), Browser(shared), absent(shared)
    assert guests.keys() == {"민아", "Jun"}
    assert (mina.may_return, mina.tables) == (True, [])
    guest, number, other = guests["민아"], mina.ask()["number"], stranger.ask()["number"]
    assert mina.ask() == {"number": number, "guest": None, "name": ""}
    assert mina.become(guest) == (403, 403)

    as_local = {"X-Forwarded-For": "127.0.0.1", "CF-Connecting-IP": "127.0.0.1"}
    stranger.visitor = "127.0.0.1"
    assert stranger("GET", "/guests", as_local).status_code == 403
    assert stranger("POST", f"/guests/{guest}/allow?number={other}", as_local).status_code == 403
    assert shared.server.http.get("/_api/guests", headers={"Host": "another.test"}).status_code == 403

    assert [allow(shared, guest, typed) for typed in ("", "1", other)] == [404, 404, 204]
    assert allow(shared, guests["Jun"], number) == 204
    # Both mistakes are put right by entering the number in the right place.
    assert allow(shared, guest, f" {number[:2]} {number[2:]}번") == 204
    assert stranger.become(guest) == mina.become(guests["Jun"]) == (403, 403)
    assert mina.ask() == {"number": number, "guest": guest, "name": "민아"}
    assert mina("GET", f"/guests/{guest}/backup").content == b"\x00pads"
    assert mina.become(guest) == mina.become(guest) == (200, 204)

    assert (mina.tables, mina.may_return, stranger.tables) == ([table], False, [])
    assert [shared.server.join(table, each.token).frame["seat"] for each in (mina, stranger)] == [0, None]
    assert (list(absent(shared)), allow(shared, guest, other)) == (["Jun"], 409)

    mina.keep("민아", b"more")
    shared.restart()
    again = Browser(shared)
    assert absent(shared) == guests
    allow(shared, guest, again.ask()["number"])
    assert again("GET", f"/guests/{guest}/backup").content == b"more"
    assert (again.become(guest), again.tables) == ((200, 204), [table])


def test_guests_are_limited_and_exist_only_behind_a_tunnel(share, server):
    shared = share(guests=3, new_guests_per_hour=2)
    first = Browser(shared)
    assert [each.keep("A") for each in (first, Browser(shared), Browser(shared), first)] == [
        204,
        204,
        429,
        204,
    ]
    assert Browser(shared)("POST", "/guest/ask").status_code == 429
    assert [Browser(shared, "127.0.0.3").keep("B") for _ in range(2)] == [204, 507]
    assert server.http.get("/_api/guests").status_code == 404
