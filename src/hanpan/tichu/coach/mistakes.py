"""The kinds of mistake in Tichu. Devices store these names, so they never change."""

from typing import Literal

from hanpan.tichu import CallGrand, CallTichu, Exchange, Gift, Play, TichuAction
from hanpan.tichu.coach.plan import plays_needed
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.moves import bombs

MistakeKind = Literal[
    "rash-call",
    "missed-call",
    "exchange",
    "gift",
    "wish",
    "sank-call",
    "bomb-held",
    "bomb-wasted",
    "over-partner",
    "timid-pass",
    "needless-play",
    "broke-hand",
    "lead",
    "too-low",
    "too-high",
]


def mistake_kind(at: Position, played: TichuAction | None, better: TichuAction | None) -> MistakeKind:
    if isinstance(played, CallGrand | CallTichu):
        return "rash-call"
    if isinstance(better, CallGrand | CallTichu):
        return "missed-call"
    if isinstance(played, Exchange | Gift):
        return played.do
    wanted = at.reading(better) if isinstance(better, Play) else None
    if not isinstance(played, Play):
        return "bomb-held" if wanted and wanted.kind == "bomb" else "timid-pass"
    made, left, otherwise = at.reading(played), at.after(played), at.after(better)
    if isinstance(better, Play) and left == otherwise and played.wish != better.wish:
        return "wish"
    if at.calling(at.partner) and not left:
        return "sank-call"
    if not wanted and at.owner == at.partner:
        return "over-partner"
    if wanted and wanted.kind == "bomb" != made.kind:
        return "bomb-held"
    if bombs(otherwise) and not bombs(left):
        return "bomb-wasted"
    if plays_needed(left) > plays_needed(otherwise):
        return "broke-hand"
    if not wanted:
        return "needless-play"
    if at.owner is None:
        return "lead"
    return "too-low" if made.rank < wanted.rank else "too-high"
