import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, assert_accessible, check_screen


def test_the_first_page_weighs_under_150_kb_compressed(visit, server):
    responses = []
    page = visit(
        server.url, before_load=lambda page: page.on("response", lambda each: responses.append(each))
    )
    expect(page.get_by_test_id("play-tichu")).to_be_visible()
    page.wait_for_load_state("networkidle")
    weight = sum(len(gzip.compress(response.body())) for response in responses)
    print(f"The first page is {weight} bytes in {len(responses)} requests")
    assert 20_000 < weight < 150_000
    assert {response.url.split("/")[2] for response in responses} == {page.url.split("/")[2]}


def test_home_fits_in_both_languages_and_remembers_language_and_theme(visit, server):
    page = visit(server.url)
    expect(page.get_by_role("heading", name="Tichu")).to_be_visible()
    assert page.evaluate("isSecureContext") is False
    check_screen(page, "home-en", scrolls=True)
    page.get_by_test_id("language").tap()
    page.get_by_test_id("theme").tap()
    page.reload()
    expect(page.get_by_role("heading", name="퍼레이드")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    check_screen(page, "home-ko-dark", scrolls=True)
    page.get_by_test_id("play-parade").tap()
    check_screen(page, "home-play-ko-dark", scrolls=True)


def test_a_code_is_read_as_people_type_it(visit, server, console):
    console.allow("status of 404")
    page = visit(server.url)
    page.get_by_test_id("code").fill("123")
    page.get_by_test_id("join").tap()
    expect(page.get_by_text("A table code has six digits")).to_be_visible()
    page.get_by_test_id("code").fill(" １２３-456 ")
    page.keyboard.press("Enter")
    page.wait_for_url("**/#/join/123456")


def test_a_static_site_offers_nothing_that_needs_a_server(visit, exported_site):
    page = visit(exported_site)
    expect(page.get_by_role("link", name="Learn")).to_have_count(2)
    page.get_by_test_id("play-tichu").tap()
    expect(page.get_by_test_id("play-bots")).to_be_visible()
    expect(page.get_by_test_id("code")).to_have_count(0)
    page.evaluate("location.hash = '/join/123456'")
    expect(page.get_by_role("heading", name="Page not found")).to_be_visible()
    assert_accessible(page)


def test_a_page_that_could_not_load_opens_when_the_network_returns(visit, server, console):
    console.allow_lost_connection()
    page = visit(server.url)
    expect(page.get_by_test_id("play-tichu")).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_test_id("offline")).to_be_visible()
    page.get_by_role("link", name="My games").tap()
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
    expect(page.get_by_test_id("offline")).to_have_count(0)


@pytest.mark.parametrize(
    "script",
    ["throw new Error('it broke')", "export default () => { throw new Error('it broke') }"],
    ids=["loading", "drawing"],
)
def test_a_page_whose_script_throws_says_so_and_is_not_reloaded_for_ever(
    visit, exported_site, console, script
):
    console.allow("it broke")
    loads = []

    def break_the_page(page):
        page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
        page.route("**/assets/Games-*.js", lambda to: to.fulfill(body=script, content_type="text/javascript"))

    page = visit(exported_site, "/games", before_load=break_the_page, lang="ko")
    expect(page.get_by_test_id("cause")).to_have_text("Error: it broke")
    check_screen(page, "page-broken", sizes=[SMALL_PHONE])
    expect(page.get_by_test_id("offline")).to_have_count(0)
    assert len(loads) <= 2
    page.locator("main a").tap()
    expect(page.get_by_test_id("play-tichu")).to_be_visible()


def test_the_site_works_where_the_browser_forbids_storage(visit, server):
    forbid = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    page = visit(server.url, before_load=lambda page: page.add_init_script(forbid))
    page.get_by_test_id("play-tichu").tap()
    page.get_by_test_id("play-bots").tap()
    expect(page.locator("[data-card]")).to_have_count(8)
