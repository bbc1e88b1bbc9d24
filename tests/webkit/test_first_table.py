from PIL import ImageGrab

from tests.browser.first_table import first_table
from tests.browser.sheets import codes_in

PUBLIC = "https://cafe.example/"
"""A card cannot be made for a loopback address."""
TYPE = """([id, text]) => {
    const field = document.querySelector(`[data-testid=${id}]`);
    if (!field?.value && id === 'address') return false;
    field.value = text;
    return field.dispatchEvent(new Event('input', { bubbles: true }));
}"""
HOLD_UP = """() => {
    const code = document.querySelector('[data-qr*="#/at/"]');
    if (code) document.body.replaceChildren(code);
    code?.setAttribute('style', 'width: 400px');
    return !!code;
}"""


def test_a_first_table_on_the_static_site(page, exported_site):
    page.goto(f"{exported_site}#/cafe/card")
    for field in (["address", PUBLIC], ["cafe-name", "달빛 보드게임"]):
        page.wait_for_function(TYPE, field)
    page.wait_for_function(HOLD_UP)
    (link,) = page.until(lambda: codes_in(ImageGrab.grab(xdisplay=page.display)), "the card's code")
    page.goto(link.replace(PUBLIC, exported_site))
    try:
        first_table(page, page.check_screen)
    finally:
        # All tests share this browser, and the others read English at no café.
        page.evaluate("() => localStorage.clear()")
