"""The few calls of Playwright's `Page` that the helpers in `tests/browser` use, over WebDriver.

Playwright can drive only its own build of WebKit, which it has to download.
"""

import os
import time
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import ImageGrab
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.checks import LAYOUT_FAULTS
from tests.support.server import PATIENCE

AIM = Path(__file__).with_name("aim.js").read_text("utf-8")
NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
}"""
TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim())"


class Page:
    def __init__(self, driver, display):
        self.driver, self.display = driver, display

    def evaluate(self, function, arg=None):
        return self.driver.execute_script(f"const run = {function}\nreturn run(arguments[0]);", arg)

    def until(self, answer, what):
        deadline = time.monotonic() + PATIENCE
        while not (found := answer()):
            assert time.monotonic() < deadline, f"Waited for {what} on: {self.locator('body').texts()}"
            time.sleep(0.05)
        return found

    def wait_for_function(self, function, arg=None):
        return self.until(lambda: self.evaluate(function, arg), function)

    def goto(self, url):
        self.leave()
        self.driver.get(url)
        self.evaluate(NOTE_ERRORS)

    def reload(self):
        self.goto(self.driver.current_url)

    def leave(self):
        errors = self.evaluate("() => window.errors ?? []")
        self.driver.get("about:blank")
        # That one only says that a picture which fits itself to its box did so in the next frame.
        assert all(error.startswith("ResizeObserver loop") for error in errors), errors

    def locator(self, selector, has_text=""):
        return Locator(self, selector, has_text)

    def get_by_test_id(self, name):
        return self.locator(f"[data-testid={name}]")

    def check_screen(self, name, *, scrolls=False):
        """The screen fits. With HANPAN_SHOTS set to a folder, a screenshot is saved there."""
        deadline = time.monotonic() + PATIENCE / 4
        while (faults := self.evaluate(LAYOUT_FAULTS, scrolls)) and time.monotonic() < deadline:
            time.sleep(0.2)
        if folder := os.environ.get("HANPAN_SHOTS"):
            # The driver's own screenshot may never answer.
            ImageGrab.grab(xdisplay=self.display).save(Path(folder) / f"webkit-{name}.png")
        assert not faults, "\n".join(faults)


@dataclass(frozen=True)
class Locator:
    page: Page
    selector: str
    text: str = ""
    index: int = 0

    @property
    def first(self):
        return self.nth(0)

    def nth(self, index):
        return replace(self, index=index)

    def texts(self):
        return [text for text in self.page.evaluate(TEXTS, self.selector) if self.text in text]

    def count(self):
        return len(self.texts())

    def wait_for(self, text=""):
        self.page.until(lambda: any(text in each for each in self.texts()), f"{self.selector} {text!r}")

    def tap(self, position=None, force=False):
        def landed():
            if not (point := self.page.evaluate(AIM, [self.selector, self.text, self.index, position])):
                return False
            mouse = ActionBuilder(self.page.driver, duration=0)
            mouse.pointer_action.move_to_location(*point).click()
            mouse.perform()
            return self.page.evaluate("() => aim.landed")

        self.page.until(landed, f"a tap on {self.selector} {self.text!r}")

    def type(self, text):
        self.tap()
        self.page.driver.switch_to.active_element.send_keys(text)
