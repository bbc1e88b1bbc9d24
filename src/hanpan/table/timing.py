"""How long a table waits. It all follows from the log and public facts, so every server agrees.

Only for a person who is alone with bots, and unwatched, may it also depend on their own hand.
"""

from hashlib import blake2s

from hanpan.core.game import DEALER, Pause
from hanpan.table import alone
from hanpan.table.answers import Countdown
from hanpan.table.log import Table
from hanpan.table.setup import PACE_FACTORS

_PAUSE_SECONDS = {Pause.NONE: 0.0, Pause.GLANCE: 0.9, Pause.RESULT: 3.0}
_BOT_SECONDS = (0.8, 1.7)


def prompt_move_at(table: Table) -> float | None:
    """Alone, bots and the dealer move as soon as the last move has been seen.

    A person who could cut in gets twice that time, and the dealer's usual pause. `None` is the usual pauses.
    """
    if table.this_deal is None or (table.watched and not alone.is_skipping(table)):
        return None
    to_see = 0 if alone.is_skipping(table) else max(0, table.seen_at - table.asked_at)
    if not alone.could_cut_in(table):
        return table.asked_at + to_see
    return None if table.waiting == (DEALER,) else table.asked_at + 2 * to_see


def _pace(table: Table) -> float:
    return PACE_FACTORS[table.setup.settings.pace]


def dealer_seconds(table: Table) -> float:
    settings, pause = table.setup.settings, table.game.pause(table.state)
    return settings.window_ms / 1000 if pause is Pause.WINDOW else _PAUSE_SECONDS[pause] * _pace(table)


def bot_seconds(table: Table, seat: int) -> float:
    """It varies, but never with the bot's cards: a forced pass takes as long as a hard choice."""
    digest = blake2s(f"{table.id} {table.state.asked_at(None)} {seat}".encode(), digest_size=2).digest()
    least, most = _BOT_SECONDS
    return (least + (most - least) * int.from_bytes(digest) / 2**16) * _pace(table)


def cutting_in_seconds(table: Table) -> float:
    """A bot that acts unasked does so before any bot's turn, and before the dealer's."""
    seconds = 0.9 * _BOT_SECONDS[0] * _pace(table)
    return min(seconds, 0.9 * dealer_seconds(table)) if table.waiting == (DEALER,) else seconds


def countdown(table: Table, now: float) -> Countdown | None:
    settings, waiting = table.setup.settings, table.waiting
    if waiting == (DEALER,):
        is_open = table.game.pause(table.state) is Pause.WINDOW and prompt_move_at(table) is None
        total = settings.window_ms if is_open else 0
    else:
        on_the_clock = any(not table.setup.chairs[seat].bot_plays for seat in waiting)
        total = settings.turn_seconds * 1000 if on_the_clock else 0
    if not total:
        return None
    remaining = min(total, max(0, round(total - (now - table.asked_at) * 1000)))
    return Countdown("window" if waiting == (DEALER,) else "turn", remaining, total)
