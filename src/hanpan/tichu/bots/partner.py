"""What every Tichu bot can be told by its partner."""

from typing import Final

from hanpan.core.bot import Bot, PartnerStyle

_BOLDNESS: Final = {"careful": -1, "usual": 0, "bold": 1}


class Partner(Bot):
    style: PartnerStyle | None = None
    """Without one, each level has its own habits."""

    @property
    def boldness(self) -> int:
        """1 to call on less than usual, and -1 to want more."""
        return _BOLDNESS[self.style.calls] if self.style else 0
