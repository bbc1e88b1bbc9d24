"""Somebody who taps twice, and who at random presses Back, reloads, or loses the network."""

import itertools
import random
from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.fingers import double_tap

MISHAPS = ("reload", "back", "leave", "offline")


class Careless:
    def __init__(self, page, seed, *, every, ready, open_sheet=None):
        """One step in `every` has a mishap. `ready` shows on a loaded page; `open_sheet` opens a sheet."""
        self.page, self.rng = page, random.Random(seed)
        self.ready, self.open_sheet = ready, open_sheet
        self.had = Counter()
        # Drawn without replacement, so that a short walk has every kind.
        self._plan = itertools.chain.from_iterable(
            self.rng.sample([*MISHAPS, *[None] * (every - 1) * len(MISHAPS)], every * len(MISHAPS))
            for _ in itertools.count()
        )

    @contextmanager
    def step(self):
        """What is done inside comes just after a mishap, or with the network gone, or undisturbed."""
        page, mishap = self.page, next(self._plan)
        self.had[mishap] += 1
        sheet = page.get_by_role("dialog")
        expect(self.ready).to_be_visible()
        if mishap == "reload":
            page.reload()
        elif mishap == "back" and self.open_sheet and not sheet.count():
            double_tap(self.open_sheet)
            expect(sheet).to_be_visible()
            page.go_back()
            expect(sheet).to_have_count(0)
        elif mishap in ("back", "leave"):
            page.evaluate("location.hash = '/cafe'")
            expect(page.get_by_test_id("table-card")).to_be_visible()
            page.go_back()
        elif mishap == "offline":
            page.context.set_offline(True)
            expect(page.get_by_test_id("offline")).to_be_visible()
        expect(self.ready).to_be_visible()
        yield
        if mishap == "offline":
            page.context.set_offline(False)
            expect(page.get_by_test_id("offline")).to_have_count(0)

    def tap(self, *controls):
        """One step, of a double tap on each control."""
        with self.step():
            for control in controls:
                double_tap(control)

    def had_every_mishap(self):
        return all(self.had[mishap] for mishap in MISHAPS)
