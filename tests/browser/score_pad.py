"""Works a score pad as its user does. The labels are the English ones."""

from playwright.sync_api import expect

NAMES = ["Ana", "Cho", "Ben", "Dan"]
"""In the order of the form: Ana and Cho play against Ben and Dan."""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog")


def start(page, names=NAMES, *, target=None, parade=False):
    if parade:
        button(page, str(len(names))).click()
    for number, name in enumerate(names):
        page.locator("form .names input").nth(number).fill(name)
    if target:
        page.get_by_label("Target score").fill(str(target))
    page.locator("form [type=submit]").click()
    expect(page.get_by_test_id("announcement")).to_be_visible()
    return page


def team(page, number):
    return page.locator(".board .team").nth(number)


def call(page, name, taps=1):
    for _ in range(taps):
        page.locator(".board").get_by_role("button", name=name).click()


def choose_points(page, side, points):
    button(team(page, side), "Points").click()
    button(dialog(page), str(points).replace("-", "−")).click()


def save(page):
    page.get_by_role("button", name="Save").click()


def enter(page, points, *, side=0, first=None):
    choose_points(page, side, points)
    if first:
        button(dialog(page), first).click()
    save(page)


def undo(page):
    return page.locator(".tools").get_by_role("button", name="Undo")


def question(page):
    return page.get_by_test_id("question")


def open_round(page, number):
    page.get_by_role("button", name=f"Edit Round {number}:").click()


def give(page, seat, cards):
    page.locator(".players button").nth(seat).click()
    for card in cards.split():
        page.locator(f"[data-card={card}]").click()


def expect_totals(page, *totals):
    expect(page.get_by_test_id("total")).to_have_text([str(total).replace("-", "−") for total in totals])


def invite(page):
    """Shares the pad, and returns the route in its QR code."""
    button(page, "Invite").click()
    link = page.locator("[data-qr]").get_attribute("data-qr")
    expect(dialog(page).get_by_test_id("sync")).to_contain_text("up to date")
    button(page, "Close").click()
    return link.partition("#")[2]


def open_history(page):
    page.get_by_role("link", name="History and files").click()
    expect(page.get_by_role("heading", name="Files", exact=True)).to_be_visible()


def import_file(page, content, name="pad.csv"):
    page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def downloaded(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.path().read_bytes()
