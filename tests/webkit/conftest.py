"""WebKitGTK, which has Safari's engine, on a display of its own. An uncaught exception fails the test."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.webkit.page import Page

# WebKitGTK has no narrower window.
WINDOW = (450, 850)


def programs():
    found = {
        "Xvfb": shutil.which("Xvfb"),
        "WebKitWebDriver": shutil.which("WebKitWebDriver"),
        "MiniBrowser": next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None),
    }
    if missing := [name for name, path in found.items() if not path]:
        reason = f"There is no {' or '.join(missing)}: install Debian's webkit2gtk-driver and xvfb"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return found


@pytest.fixture(scope="session")
def display():
    command = [programs()["Xvfb"], "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "460x860x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()


@pytest.fixture(scope="session")
def webkit(display, tmp_path_factory):
    home = tmp_path_factory.mktemp("webkit")
    (home / "gtk-3.0").mkdir()
    # Pages see this as prefers-reduced-motion.
    (home / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    environment = os.environ | {
        "DISPLAY": display,
        "GDK_BACKEND": "x11",
        "LANGUAGE": "en_US",
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        **{f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "CACHE")},
    }
    options = WebKitGTKOptions()
    options.binary_location = str(programs()["MiniBrowser"])
    options.add_argument("--automation")
    options.set_capability("proxy", {"proxyType": "direct"})
    with pytest.MonkeyPatch.context() as patch:
        # Selenium downloads nothing, reports nothing, and reaches the driver without a proxy.
        for name, value in {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "localhost"}.items():
            patch.setenv(name, value)
        driver = WebKitGTK(options, WebKitGTKService(programs()["WebKitWebDriver"], env=environment))
    with driver:
        driver.set_window_size(*WINDOW)
        yield driver


@pytest.fixture
def page(webkit, display):
    page = Page(webkit, display)
    yield page
    page.leave()
