"""Leaving a tunnel's address, and coming back at the next."""

from playwright.sync_api import expect


def is_kept(page):
    """The home page asks the server to keep everything, and offers a backup if it has not."""
    with page.expect_response(lambda response: response.request.method == "PUT" and response.ok):
        page.evaluate("location.hash = '/'")
        page.reload()


def let_in(laptop, phone, name):
    """Enters the phone's number under this name, and returns it."""
    phone.get_by_test_id("was-here").tap()
    number = phone.get_by_test_id("return-number").inner_text()
    row = laptop.get_by_test_id("guest").filter(has=laptop.get_by_role("heading", name=name, exact=True))
    row.get_by_role("textbox").fill(number)
    row.get_by_role("button").click()
    expect(phone.get_by_test_id("come-back")).to_be_visible()
    return number
