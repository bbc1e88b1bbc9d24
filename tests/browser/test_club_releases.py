"""A club as the last release left it: in the server's database, and on two phones."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import club_pages as club
from tests.browser import score_pad
from tests.browser.club_pages import tables, tap

SAMPLES = Path(__file__).parents[1] / "samples"
BROWSERS = json.loads((SAMPLES / "club-browsers-1.json").read_text("utf-8"))
LINKS = BROWSERS["links"]
FILL = """async ({localStorage: items, batches}) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open('hanpan-clubs', 1);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('batches', {autoIncrement: true});
        store.createIndex('club', 'club');
        batches.forEach((batch) => store.add(batch));
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
}"""


@pytest.fixture
def upgraded(start_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((SAMPLES / "database-5.sql").read_text("utf-8"))
    return start_server(f"sqlite:///{tmp_path / 'old.db'}")


def phone_of(visit, url, whose, route):
    page = visit(url, "/clubs")
    page.evaluate(FILL, BROWSERS[whose])
    club.go(page, route)
    page.reload()
    return page


def expect_standings(page):
    tap(page, "tab-standings")
    expect(page.get_by_test_id("standing")).to_have_text(BROWSERS["standings"])
    expect(page.get_by_test_id("question")).to_have_count(0)


def test_it_opens_by_every_link_and_a_result_that_was_not_sent_arrives(upgraded, visit, console):
    console.allow("status of 410")
    page = visit(upgraded.url, LINKS["replaced"])
    expect(page.get_by_role("alert")).to_contain_text("has been replaced")
    for role in ("public", "members", "organiser"):
        club.go(page, LINKS[role])
        expect_standings(page)
    club.go(page, LINKS["pad"])
    score_pad.expect_totals(page, 175, 25)

    organiser = phone_of(visit, upgraded.url, "organiser", LINKS["organiser"])
    club.expect_up_to_date(organiser)
    expect_standings(organiser)
    tap(organiser, "tab-tournaments")
    organiser.get_by_role("link", name="Cup").click()

    table = phone_of(visit, upgraded.url, "table", "/")
    expect(tables(organiser, "ended").get_by_test_id("side-score")).to_have_text(["475", "25"])
    club.go(table, LINKS["table"])
    expect(table.get_by_test_id("report")).to_have_attribute("data-state", "arrived")
    score_pad.expect_totals(page, 475, 25)
    score_pad.expect_totals(visit(upgraded.url, LINKS["table"]), 475, 25)


def test_the_organisers_phone_has_it_all_without_the_database(host, visit, console):
    console.allow("status of 404")
    [id] = json.loads(BROWSERS["organiser"]["localStorage"]["hanpan.clubs"])["data"]
    organiser = phone_of(visit, host, "organiser", f"/club/{id}")
    expect_standings(organiser)
    if organiser.get_by_test_id("sync").count():
        club.expect_up_to_date(organiser)
        expect_standings(visit(host, LINKS["public"]))
