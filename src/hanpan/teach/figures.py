"""Examples with cards. Each states its outcome, and is drawn only if the rules agree."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo

from hanpan.core.options import Options
from hanpan.core.words import card_name
from hanpan.teach.material import Material, Text, confirm

FACE_DOWN = "?"


def named(cards: str, lang: str) -> str:
    return ", ".join(card_name(lang, card) for card in cards.split() if card != FACE_DOWN)


@dataclass(frozen=True)
class DrawnFigure:
    """What a page needs to draw a figure."""

    label: Text | None
    verdict: bool | int | None
    """The right answer, if a question is asked about the figure."""


class Figure(Material):
    label: Text | None = None
    options: Options = Field(default_factory=dict)
    """The house rules by which it is judged."""

    def under(self, options: Options) -> Self:
        return self.model_copy(update={"options": options})

    @abstractmethod
    def draw(self) -> DrawnFigure:
        """Raises `MaterialError` if the rules disagree with it."""

    def direction(self, lang: str) -> str:
        """What a host lays on the table to show it, if anything."""
        return ""


def _of_its_kind(written: object, info: ValidationInfo) -> object:
    if not isinstance(written, dict) or not info.context:
        return written
    kind = info.context.get(str(written.get("show")))
    if kind is None:
        raise ValueError(f"`show` must be one of {', '.join(info.context)}")
    return kind.model_validate(written)


AnyFigure = Annotated[Figure, BeforeValidator(_of_its_kind)]


@dataclass(frozen=True)
class CardsFigure(DrawnFigure):
    cards: list[str]
    """`?` lies face down."""
    points: int | None
    show: Literal["cards"] = "cards"


class Cards(Figure):
    """A row of cards. Each game has a subclass that knows its deck."""

    show: Literal["cards"]
    cards: str
    points: int | None = None

    @abstractmethod
    def worth(self, faces: list[str]) -> int:
        """The cards' points. Raises `Unreadable` for a card that the game does not have."""

    def draw(self) -> CardsFigure:
        worth = self.worth([card for card in self.cards.split() if card != FACE_DOWN])
        if self.points is not None:
            confirm(f"The worth of {self.cards}", self.points, worth)
        return CardsFigure(self.label, self.points, self.cards.split(), self.points)

    def direction(self, lang: str) -> str:
        return named(self.cards, lang)


@dataclass(frozen=True)
class SeatsFigure(DrawnFigure):
    cards: int
    arrows: Literal["none", "turn", "exchange"]
    players: Literal[3, 4, 6]
    show: Literal["seats"] = "seats"


class Seats(Figure):
    """The table from above, with `cards` face down before each player."""

    show: Literal["seats"]
    cards: int = 0
    arrows: Literal["none", "turn", "exchange"] = "none"
    players: Literal[3, 4, 6] = 4
    """Three have a dummy in the fourth seat."""

    def draw(self) -> SeatsFigure:
        return SeatsFigure(self.label, None, self.cards, self.arrows, self.players)
