"""The backup page, as a user works it."""

from playwright.sync_api import expect

FIGURES = """(lines) => Object.fromEntries(
    lines.map((line) => [line.dataset.part, line.querySelector('b').textContent]))"""


def choose(page, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    page.get_by_test_id("restore").set_input_files(file)


def report(page):
    """What the page says of each part that it has restored."""
    expect(page.get_by_test_id("restored")).to_be_visible()
    return page.locator("[data-testid=restored] li").evaluate_all(FIGURES)


def restore(page, data):
    choose(page, data)
    return report(page)


def save(page):
    with page.expect_download() as saved:
        page.get_by_test_id("save-backup").tap()
    return saved.value.path().read_bytes()
