"""How a store fails."""

from hanpan.core.refusal import Denied


class StoreDown(Denied):
    """The store is full, gone or unreachable."""


class Conflict(Exception):
    """Somebody else has already stored a row with this key."""
