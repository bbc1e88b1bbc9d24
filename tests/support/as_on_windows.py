"""The `hanpan` command as it serves on Windows, with a selector that fails as Windows' does, only sooner."""

import selectors

from hanpan.cli import main
from hanpan.server import windows

MOST_SELECTED = 24


class SmallSelector(selectors.SelectSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > MOST_SELECTED:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)


if __name__ == "__main__":
    windows.ON_WINDOWS, windows.MOST_CONNECTIONS, windows.MOST_TABLE_SOCKETS = True, 20, 2
    selectors.DefaultSelector = SmallSelector
    main()
