"""What a bot is asked at a table: its seat's view and legal moves, and nothing else."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from hanpan.core.bot import PartnerStyle
from hanpan.core.spec import GameSpec, Level
from hanpan.table.due import Due
from hanpan.table.log import Table


class Question(NamedTuple):
    spec: GameSpec
    level: Level
    view: Any
    """`None` if the seat must move and has only one move."""
    legal: Sequence[Any]
    asked: bool
    """Whether the table is waiting for the seat. Otherwise the bot may cut in, or answer `None`."""
    seed: str
    for_person: bool = False
    """Whether the bot stands in for a person, and so makes no bet."""
    style: PartnerStyle | None = None
    """What its partner asks of it, if that is a person."""
    own_bot: str | None = None
    """As in `Chair`. Only the server can ask such a bot; `answer` is always the level's."""
    table: str = ""

    @property
    def forced(self) -> bool:
        return self.view is None

    def answer(self) -> Any:
        if self.forced:
            return self.legal[0]
        bot = self.spec.bot(self.level, Random(self.seed))
        if self.style:
            bot = self.spec.as_partner(bot, self.style)
        if self.for_person:
            bot = self.spec.stand_in(bot)
        return bot.act(self.view, self.legal) if self.asked else bot.interrupt(self.view, self.legal)

    def any_move(self) -> Any:
        return self.legal[0] if self.asked else None


def question_for(table: Table, due: Due) -> Question | None:
    """`None` if there is nothing to ask. At a table with a seed, the answer is always the same."""
    state, setup, seat = table.state, table.setup, due.seat
    chair, asked = setup.chairs[seat], due.kind != "cut_in"
    if not (asked or chair.own_bot or table.spec.may_cut_in(state, seat)) or not (legal := state.legal(seat)):
        return None
    level = chair.level or table.spec.usual_level
    if asked and len(legal) == 1:
        return Question(table.spec, level, None, legal, asked, "")
    seed = f"{setup.seed} {state.asked_at(None)} {seat}" if setup.seed else secrets.token_hex(8)
    return Question(
        spec=table.spec,
        level=level,
        view=state.view(seat),
        legal=legal,
        asked=asked,
        seed=seed,
        for_person=chair.level is None,
        style=_style_of(table, seat),
        own_bot=chair.own_bot,
        table=table.id,
    )


def _style_of(table: Table, seat: int) -> PartnerStyle | None:
    teams, settings = table.spec.teams, table.setup.settings
    if teams and any(other != seat and (other - seat) % teams == 0 for other, _ in table.setup.people):
        return PartnerStyle(settings.conventions, settings.calls)
    return None
