"""One backup of all that a browser holds, and when it is offered."""

import json
import unicodedata
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import backups
from tests.browser import club_pages as club
from tests.browser import in_browser as taps
from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, THINKING, check_screen

SAMPLES = Path(__file__).parents[1] / "samples"
FEATURES = Path(__file__).parents[2] / "web" / "src" / "features"
SAMPLE = (SAMPLES / "backup-1.json").read_bytes()
ALL_NEW = {
    "clubs": "1 added",
    "pads": "4 added",
    "progress": "3 added",
    "games": "1 added",
    "settings": "Added",
}
NOTHING_NEW = dict.fromkeys(ALL_NEW, "Nothing new")
PAGE = {"scrolls": True, "sizes": [SMALL_PHONE, DESKTOP]}


def safari(*, agrees=False, home_screen=False):
    script = f"""
        Object.defineProperty(navigator, 'vendor', {{ value: 'Apple Computer, Inc.' }});
        Object.defineProperty(navigator, 'standalone', {{ value: {json.dumps(home_screen)} }});
        const persist = async () => {json.dumps(agrees)};
        Object.defineProperty(navigator, 'storage', {{ value: {{ persist }} }});
    """
    return {"before_load": lambda page: page.add_init_script(script)}


def file_in(backup, format):
    return next(file for file in json.loads(backup)["files"] if file["format"] == format)


def saved_now(page):
    taps.go(page, "/backup")
    return backups.save(page)


def test_a_backup_of_version_1_moves_everything_to_another_phone_and_on_to_a_third(host, visit, console):
    console.allow("status of 404.*/_api/club")  # the server has yet to get the club
    first = visit(host, "/backup", **safari())
    expect(first.get_by_test_id("held")).to_contain_text("nothing to save")
    check_screen(first, "backup-empty", **PAGE)
    assert backups.restore(first, SAMPLE) == ALL_NEW
    saved = backups.save(first)
    check_screen(first, "backup-restored", **PAGE)
    assert backups.restore(first, SAMPLE) == NOTHING_NEW
    reordered = json.dumps(json.loads(saved), sort_keys=True, ensure_ascii=False)
    assert backups.restore(first, unicodedata.normalize("NFD", reordered).encode()) == NOTHING_NEW

    second = visit(host, "/backup")
    assert backups.restore(second, saved.decode().encode("utf-16")) == ALL_NEW
    assert json.loads(backups.save(second)) == json.loads(saved)
    taps.go(second, "/cafe/card")
    expect(second.get_by_test_id("cafe-name")).to_have_value("달빛 보드게임")
    taps.go(second, "/clubs")
    second.get_by_test_id("resume").tap()
    club.tap(second, "tab-standings")
    expect(second.get_by_test_id("standing").first).to_be_visible()
    taps.go(second, "/games")
    expect(second.locator("[data-testid=game][data-stage=over]")).to_have_count(1)


def test_files_of_earlier_releases_open_too(exported_site, visit):
    page = visit(exported_site, "/backup")
    for path, said in [
        (FEATURES / "pad/samples/export-1.json", {"pads": "4 added"}),
        (FEATURES / "pad/samples/export-3.json", {"pads": "1 added"}),
        (FEATURES / "club/samples/club-1.json", {"clubs": "1 added"}),
        (SAMPLES / "progress-1.json", {"progress": "3 added"}),
    ]:
        assert backups.restore(page, path.read_bytes()) == said
    progress = json.loads((SAMPLES / "progress-1.json").read_bytes())
    assert file_in(backups.save(page), "hanpan-progress") == progress


def test_a_bad_file_is_refused_with_its_cause_and_a_damaged_part_holds_up_no_other(exported_site, visit):
    page = visit(exported_site, "/backup", lang="ko", **safari(home_screen=True))
    for data, cause in [
        (b"", "백업 파일이 아니에요"),
        (b"\x89PNG\r\n", "백업 파일이 아니에요"),
        (b"null", "백업 파일이 아니에요"),
        (SAMPLE[:-900], "잘렸거나"),
        (SAMPLE.replace(b'"version": 1', b'"version": 2', 1), "더 새로운 버전"),
        (SAMPLE.replace(b'"files"', b'"filed"', 1), "잘렸거나"),
        (SAMPLE.replace(b"hanpan-games", b"hanpan-songs"), "더 새로운 버전"),
    ]:
        backups.choose(page, data)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_test_id("save-backup")).to_have_count(0)

    said = backups.restore(
        page, SAMPLE.replace(b'"length":', b'"length":1', 1).replace(b'"seat":0', b'"seat":9', 1)
    )
    assert [part for part in said if said[part] == "빠졌어요"] == ["progress", "games"]
    assert said["pads"] == "4개 추가"
    expect(page.get_by_test_id("restored")).to_contain_text("복원하지 못한 기록이 있어요")
    check_screen(page, "backup-damaged-ko", **PAGE)


def test_a_restored_pad_is_merged_and_brings_back_nothing_that_was_undone(exported_site, visit):
    old = pad.start(visit(exported_site, "/pad/tichu"))
    address = old.url.partition("#")[2]
    pad.enter(old, 65)
    pad.expect_totals(old, 65, 35)
    early = saved_now(old)
    old.go_back()
    pad.enter(old, 10)
    pad.expect_totals(old, 75, 125)
    late = saved_now(old)
    old.go_back()
    pad.undo(old).tap()
    pad.expect_totals(old, 65, 35)
    undone = saved_now(old)
    assert [backups.restore(old, each)["pads"] for each in (early, late)] == ["Nothing new"] * 2

    new = visit(exported_site, "/backup")
    for backup, totals in ((early, (65, 35)), (late, (75, 125)), (undone, (65, 35))):
        taps.go(new, "/backup")
        assert backups.restore(new, backup)["pads"] == "1 added"
        taps.go(new, address)
        pad.expect_totals(new, *totals)
    assert len(file_in(saved_now(new), "hanpan-pads")["data"]) == 1


def test_a_pad_of_a_later_release_is_said_to_be_missing_from_the_backup(exported_site, visit):
    page = visit(exported_site)
    page.evaluate("""localStorage['hanpan.pad.later'] = '{"v":9,"data":{}}'""")
    taps.go(page, "/backup")
    expect(page.get_by_test_id("held")).to_contain_text("could not read all of this")


def test_a_game_goes_on_on_the_new_phone_and_is_kept_twice_if_both_play_on(exported_site, visit):
    def play(page, place):
        taps.wait(page, taps.parade_table.NEXT_STEP)
        card = page.locator(f"[data-card={page.evaluate(taps.CARDS)[place]}]")
        card.tap()
        card.tap()
        expect(card).to_have_count(0)
        taps.wait(page, taps.parade_table.NEXT_STEP)

    old, new = visit(exported_site), visit(exported_site, "/backup")
    for page in (old, new):
        page.set_default_timeout(THINKING)
    taps.start_quick_game(old, "parade")
    play(old, 0)
    hand, route = old.evaluate(taps.CARDS), old.url.partition("#")[2]
    assert backups.restore(new, saved_now(old))["games"] == "1 added"
    for place, page in enumerate((old, new)):
        taps.go(page, route)
        taps.wait(page, taps.parade_table.NEXT_STEP)
        assert page.evaluate(taps.CARDS) == hand
        play(page, place)

    later = saved_now(old)
    taps.go(new, "/backup")
    assert [backups.restore(new, later)["games"] for _ in range(2)] == ["1 added", "Nothing new"]
    taps.go(new, "/games")
    expect(new.get_by_test_id("game")).to_have_count(2)


def test_lessons_add_up_and_this_browsers_choices_stand(exported_site, visit):
    page = visit(exported_site, "/cafe/card")
    page.get_by_test_id("cafe-name").fill("Moon")
    page.evaluate("""() => {
        localStorage['hanpan.learn'] = '{"v":1,"data":{"tichu":{"done":["bombs"]}}}';
        localStorage['hanpan.name'] = '{"v":1,"data":"Ana"}';
        localStorage['hanpan.token'] = '{"v":1,"data":"secret-of-the-seats"}';
        localStorage['hanpan.muted'] = '{"v":2,"data":"of a later release"}';
    }""")
    taps.go(page, "/backup")
    backups.restore(page, SAMPLE)
    saved = backups.save(page)
    values = {name: each["data"] for name, each in file_in(saved, "hanpan-settings")["data"].items()}
    assert values["learn"] == {"tichu": {"done": ["bombs", "combinations"]}}
    assert (values["name"], values["muted"]) == ("Ana", "of a later release")
    assert values["cafe-profile"]["name"] == "Moon"
    assert b"secret-of-the-seats" not in saved

    expect(page.get_by_test_id("restored")).to_contain_text(
        "(Moon) differs from the backup’s (달빛 보드게임)"
    )
    pad.button(page, "Use the backup’s form").tap()
    pad.button(page, "Undo").tap()
    assert b'"Moon"' in backups.save(page)
    pad.button(page, "Use the backup’s form").tap()
    taps.go(page, "/cafe/card")
    expect(page.get_by_test_id("cafe-name")).to_have_value("달빛 보드게임")


def test_a_members_club_comes_back_as_a_members(server, exported_site, visit):
    organiser = club.start_club(visit(server.url, "/clubs"))
    member = visit(server.url, club.link(organiser, "members"))
    expect(member.get_by_test_id("tab-standings")).to_be_visible()
    saved = saved_now(member)

    new = visit(server.url, "/backup")
    assert backups.restore(new, saved)["clubs"] == "1 added"
    assert file_in(backups.save(new), "hanpan-club-link") == file_in(saved, "hanpan-club-link")
    elsewhere = visit(exported_site, "/backup")
    assert backups.restore(elsewhere, saved)["clubs"] == "Left out"
    expect(elsewhere.get_by_test_id("restored")).to_contain_text("목요 티츄 is on a server")


def finish_a_match(page):
    taps.go(page, "/pad/tichu")
    pad.enter(pad.start(page, target=100), 100)
    pad.expect_totals(page, 100, 0)
    return page.get_by_test_id("backup-offer")


def test_safari_offers_a_backup_until_it_is_saved_or_declined(exported_site, visit):
    page = visit(exported_site, **safari())
    expect(offer := finish_a_match(page)).to_contain_text("within a week")
    taps.go(page, "/")
    expect(page.get_by_test_id("tichu")).to_be_visible()
    expect(offer).to_be_visible()
    check_screen(page, "backup-offer", **PAGE)
    offer.get_by_role("link").tap()
    assert len(file_in(backups.save(page), "hanpan-pads")["data"]) == 1
    page.get_by_role("link", name="Back", exact=True).tap()
    expect_no_offer(page)

    finish_a_match(page).get_by_test_id("not-now").tap()
    expect(offer).to_have_count(0)
    taps.go(page, "/")
    expect_no_offer(page)


def expect_no_offer(page):
    page.reload(wait_until="networkidle")
    expect(page.get_by_test_id("tichu")).to_be_visible()
    expect(page.get_by_test_id("backup-offer")).to_have_count(0)


@pytest.mark.parametrize("phone", [{}, safari(agrees=True), safari(home_screen=True)])
def test_a_browser_that_keeps_its_storage_offers_none(exported_site, visit, phone):
    page = visit(exported_site, **phone)
    finish_a_match(page)
    taps.go(page, "/")
    expect_no_offer(page)


def test_in_an_app_no_backup_is_claimed_and_it_goes_along_as_text(exported_site, visit):
    page = visit(exported_site, "/backup", user_agent="Mozilla/5.0 (iPhone) NAVER(inapp; search; 2000)")
    page.evaluate("addEventListener('copy', ({ target }) => (window.copied = target.value))")
    page.evaluate("""localStorage['hanpan.cafe-profile'] = '{"v":1,"data":{"name":"Moon","games":{}}}'""")
    taps.go(page, "/")
    page.get_by_test_id("backup-offer").get_by_role("link").tap()
    club.tap(page, "save-backup")
    expect(page.get_by_test_id("open-outside")).to_have_text("Copy the link")
    check_screen(page, "backup-in-app", scrolls=True, sizes=[SMALL_PHONE])
    club.tap(page, "copy-file")
    expect(page.get_by_test_id("saved")).to_have_count(0)
    text = page.wait_for_function("() => window.copied").json_value()
    taps.go(page, "/")
    expect(page.get_by_test_id("backup-offer")).to_be_visible()

    usual = visit(exported_site, "/backup")
    club.tap(usual, "paste")
    usual.get_by_role("textbox").fill(text)
    club.tap(usual, "restore-pasted")
    assert backups.report(usual) == {"settings": "Added"}
