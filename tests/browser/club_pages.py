"""Works a club's pages as its users do, in either language."""

import re

from playwright.sync_api import expect

FOURTEEN = "민수 지민 서연 도윤 하준 수아 예준 지우 시우 하은 주원 윤서 건우 채원".split()  # noqa: SIM905


def tap(scope, test_id):
    scope.get_by_test_id(test_id).click()


def start_club(page, name="목요 티츄"):
    page.get_by_test_id("club-name").fill(name)
    tap(page, "start-club")
    expect(page.get_by_test_id("names")).to_be_visible()
    return page


def add_names(page, names):
    page.get_by_test_id("names").fill(", ".join(names))
    tap(page, "add-names")
    expect(page.get_by_test_id("names")).to_have_value("")


def chip(page, name):
    return page.get_by_test_id("chip").filter(has_text=name)


def tables(page, state=None):
    return page.locator(f"[data-testid=table]{f'[data-state={state}]' if state else ''}:visible")


def sides_at(table):
    return table.locator(".side .name").all_inner_texts()


def route_in_code(page):
    """Reads the open sheet's QR code, and closes the sheet."""
    sheet = page.get_by_role("dialog")
    link = sheet.locator("[data-qr]").get_attribute("data-qr")
    sheet.locator("header button").click()
    expect(sheet).to_have_count(0)
    return link.partition("#")[2]


def go(page, route):
    page.goto(f"{page.url.partition('#')[0]}#{route}")


def expect_up_to_date(page):
    expect(page.get_by_test_id("sync").first).to_contain_text(re.compile("up to date|반영됐어요"))


def link(page, role):
    tap(page, "tab-settings")
    tap(page, f"link-{role}")
    expect_up_to_date(page)
    return route_in_code(page)


def type_scores(page, *scores):
    for field, score in enumerate(scores):
        page.get_by_test_id("score").nth(field).fill(str(score))


def final_score(page, table, *scores):
    tap(table, "enter-score")
    type_scores(page, *scores)
    tap(page, "save-result")
    expect(page.get_by_role("dialog")).to_have_count(0)


def choose_sheet(page, content, name="results.csv"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_test_id("import-sheet").set_input_files(file)


def downloaded(page, test_id):
    with page.expect_download() as download:
        tap(page, test_id)
    return download.value.path().read_bytes()


def save(page):
    page.get_by_role("dialog").get_by_role("button", name=re.compile("Save|저장")).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def enter_round(page, ours, theirs):
    """On a table's pad, by its score."""
    page.locator(".board .team").first.get_by_role("button", name=re.compile("^(Points|점수 입력)$")).click()
    tap(page, "by-score")
    for side, points in enumerate((ours, theirs)):
        page.locator("dialog .teams input").nth(side).fill(str(points))
    save(page)


def report(page, state):
    expect(page.get_by_test_id("report")).to_have_attribute("data-state", state)
