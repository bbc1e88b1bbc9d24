"""A bot that plays for an absent person."""

from collections.abc import Sequence
from dataclasses import replace

from hanpan.core.bot import Bot
from hanpan.tichu import CallGrand, CallTichu, NoGrand, TichuAction, TichuView


class StandIn(Bot):
    """It plays as `bot` does, and never calls: a bet is the person's own to make."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.rng)
        self._bot = bot

    def act(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction:
        action: TichuAction = self._bot.act(view, legal)
        if isinstance(action, CallTichu):
            action = self._bot.act(*_as_if_called(view, legal))
        return NoGrand() if isinstance(action, CallGrand) else action

    def interrupt(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction | None:
        action: TichuAction | None = self._bot.interrupt(view, legal)
        return None if isinstance(action, CallTichu) else action


def _as_if_called(view: TichuView, legal: Sequence[TichuAction]) -> tuple[TichuView, list[TichuAction]]:
    """What the bot would be asked next, had its call been made."""
    calls = tuple(100 if seat == view.seat else stake for seat, stake in enumerate(view.calls))
    return replace(view, calls=calls), [action for action in legal if not isinstance(action, CallTichu)]
