"""The cookie that keeps a spare copy of a browser's token."""

import httpx
import pytest

from tests.support.server import AS_A_PAGE, PATIENCE, bearer, new_token


@pytest.fixture
def phone(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as http:
        yield http


def ask(phone, action, token, **headers):
    return phone.post(f"/_api/token/{action}", headers=bearer(token) | headers).raise_for_status()


def test_the_last_token_that_was_kept_is_recovered(phone, server):
    first, second = new_token(), new_token()
    assert ask(phone, "recover", first).json() == {"token": first}
    assert ask(phone, "recover", new_token()).json() == {"token": first}
    ask(phone, "keep", second)
    assert ask(phone, "recover", new_token()).json() == {"token": second}
    assert first not in server.log.read_text()
    assert second not in server.log.read_text()


@pytest.mark.parametrize(("scheme", "more"), [("http", set()), ("https", {"Secure"})])
def test_scripts_and_other_sites_do_not_get_the_cookie(phone, server, scheme, more):
    token = new_token()
    response = ask(phone, "keep", token, **{"X-Forwarded-Proto": scheme})
    wanted = {f"hanpan-token-{server.port}={token}", "HttpOnly", "SameSite=strict", "Max-Age=34560000"}
    assert set(response.headers["set-cookie"].split("; ")) == wanted | more
    assert response.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("route", ["POST token/recover", "POST token/keep", "GET tables"])
def test_the_cookie_alone_authorises_nothing(phone, server, route):
    method, path = route.split()
    cookie = AS_A_PAGE | {"Cookie": f"hanpan-token-{server.port}={new_token()}"}
    assert phone.request(method, f"/_api/{path}", headers=cookie).json()["code"] == "no_token"


@pytest.mark.parametrize("cookie", ["hanpan-token-{port}=short", "hanpan-token-1=" + "a" * 48])
def test_a_damaged_cookie_or_another_servers_is_passed_over(phone, server, cookie):
    token = new_token()
    assert ask(phone, "recover", token, Cookie=cookie.format(port=server.port)).json() == {"token": token}


def test_under_a_proxys_path_the_cookie_goes_to_its_own_routes_alone(server):
    sent = []

    def proxy(request):
        sent.append("cookie" in request.headers)
        path = request.url.path.removeprefix("/games")
        headers, address = request.headers, server.url + path
        return httpx.request(request.method, address, headers=headers, timeout=PATIENCE, trust_env=False)

    token = new_token()
    with httpx.Client(base_url="http://cafe.test/games", transport=httpx.MockTransport(proxy)) as phone:
        ask(phone, "keep", token)
        assert ask(phone, "recover", new_token()).json() == {"token": token}
        phone.get("/_api/site")
    assert sent == [False, True, False]
