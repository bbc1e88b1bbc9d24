"""Opening a table and joining it, by taps."""

from playwright.sync_api import expect

from hanpan.game_files import read_games


def choose(page, group, option):
    page.get_by_role("group", name=group, exact=True).get_by_role("button", name=option, exact=True).tap()


def hurry(page):
    """On the page of a new table: bots and dealer without pauses."""
    page.get_by_test_id("more").tap()
    choose(page, "Pace of the bots", "Instant")


def open_table(page, name):
    """Submits the page of a new table. Returns the link in the lobby's QR code."""
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("open-table").tap()
    return page.locator("[data-qr]").get_attribute("data-qr")


def table_id(page):
    page.wait_for_url("**/#/t/*")
    return page.url.rpartition("/")[2]


def sit_down(page, name):
    page.get_by_test_id("name").fill(name)
    page.get_by_test_id("sit").tap()
    expect(page.get_by_test_id("sit")).to_have_count(0)
    return page


def replayed(record_text):
    """The state that a record leads to, by the rules."""
    [record] = read_games(record_text)
    return record.replay()


def outcome(server, table):
    return replayed(server.http.get(f"/_api/tables/{table}/record").raise_for_status().text)
