"""The tables and figures of Tichu's lessons."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, Literal

from hanpan import tichu
from hanpan.core.fields import Fields
from hanpan.core.game import DEALER
from hanpan.teach.figures import Cards, DrawnFigure, Figure, Seats, named
from hanpan.teach.material import Text, confirm
from hanpan.teach.teaching import Teaching
from hanpan.tichu.referee.judge import judge
from hanpan.tichu.rules.cards import card_points
from hanpan.tichu.rules.options import DOUBLE_WIN
from hanpan.tichu.rules.position import position
from hanpan.tichu.rules.prepared import impossibilities


class TichuCards(Cards):
    def worth(self, faces: list[str]) -> int:
        return card_points(map(tichu.Card, faces))


@dataclass(frozen=True)
class PlayFigure(DrawnFigure):
    verdict: bool
    cards: list[str]
    """Empty for a pass."""
    on: list[str]
    hand: list[str]
    wish: int | None
    reason: Text
    show: Literal["play"] = "play"


class Play(Figure):
    """A play, or a pass. `ruling` is the kind of combination, `pass`, or the code of the refusal."""

    show: Literal["play"]
    cards: str
    on: str = ""
    hand: str = ""
    wish: int | None = None
    ruling: str

    def draw(self) -> PlayFigure:
        trick = [self.on] if self.on else []
        question = Fields({"play": self.cards, "trick": trick, "hand": self.hand or None, "wish": self.wish})
        answer = judge(question, "en")
        confirm(f"The play {self.cards}", self.ruling, answer.get("reason") or answer.get("kind", "pass"))
        cards = [] if self.cards == "pass" else tichu.cards(self.cards)
        reading = {tichu.PHOENIX: f"phoenix={answer.get('phoenix', answer.get('rank', ''))}".rstrip("=")}
        return PlayFigure(
            self.label,
            verdict=answer["legal"],
            cards=[reading.get(card, card) for card in cards],
            on=list(tichu.cards(self.on)),
            hand=list(tichu.cards(self.hand)),
            wish=self.wish,
            reason=Text.of(lambda lang: judge(question, lang)["message"]),
        )

    def direction(self, lang: str) -> str:
        return " → ".join(named(cards, lang) for cards in (self.on, self.cards) if cards not in ("", "pass"))


@dataclass(frozen=True)
class SumFigure(DrawnFigure):
    card_points: tuple[int, int]
    points: tuple[int, int]
    show: Literal["sum"] = "sum"


class Sum(Figure):
    """The score of a round, for seats 0 and 2 and then for seats 1 and 3."""

    show: Literal["sum"]
    card_points: tuple[int, int]
    calls: tuple[int, int, int, int] = (0, 0, 0, 0)
    first: int = 0
    points: tuple[int, int]

    def draw(self) -> SumFigure:
        answer = judge(Fields(self.model_dump(include={"card_points", "calls", "first", "options"})), "en")
        # It is written by the book, and a page puts in what a double win is worth at its café.
        extra = self.options.get("double_win_points", DOUBLE_WIN) - DOUBLE_WIN
        points = tuple(
            each + extra * (cards == DOUBLE_WIN)
            for each, cards in zip(self.points, self.card_points, strict=True)
        )
        confirm("The score", points, answer.get("points") or answer["message"])
        return SumFigure(self.label, self.points[0], self.card_points, self.points)


def _lay_table(deal: list[str] | None = None, **fields: Any) -> tichu.TichuState:
    """A position, or a new round in which each hand of `deal` is filled up from the rest of the deck."""
    if deal is None:
        return position(**fields)
    hands = [list(tichu.cards(hand)) for hand in deal]
    for card in tichu.DECK:
        if not any(card in hand for hand in hands):
            min(hands, key=len).append(card)
    state = tichu.TICHU.start(**fields)
    state.apply(DEALER, tichu.Deal(tuple(map(tuple, hands))))
    return state


TEACHING: Final = Teaching(
    tichu.TICHU,
    Path(__file__).with_name("material"),
    _lay_table,
    {"cards": TichuCards, "play": Play, "sum": Sum, "seats": Seats},
    lambda state: impossibilities(state.round, state.totals),
)
