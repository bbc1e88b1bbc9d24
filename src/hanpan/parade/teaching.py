"""The tables and figures of Parade's lessons."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, Literal

from hanpan import parade
from hanpan.core.fields import Fields
from hanpan.core.words import say
from hanpan.parade.referee.judge import judge
from hanpan.parade.rules.position import faults_of_line, position
from hanpan.parade.rules.state import impossibilities
from hanpan.teach.figures import Cards, DrawnFigure, Figure, Seats, named
from hanpan.teach.material import confirm
from hanpan.teach.teaching import Teaching


class ParadeCards(Cards):
    def worth(self, faces: list[str]) -> int:
        return sum(parade.Card(card).value for card in faces)


@dataclass(frozen=True)
class LineFigure(DrawnFigure):
    line: list[str]
    play: str
    safe: int
    takes: list[str]
    why: list[Literal["colour", "value"]]
    bare: bool
    """The card has only just been laid down: nothing is counted yet."""
    show: Literal["line"] = "line"


class Line(Figure):
    """The line, front first, and what `play` takes from it."""

    show: Literal["line"]
    line: str
    play: str = ""
    takes: str = ""
    bare: bool = False

    def draw(self) -> LineFigure:
        line: list[str] = list(parade.cards(self.line))
        if not self.play:
            return LineFigure(self.label, None, line, "", 0, self.takes.split(), [], self.bare)
        answer = judge(Fields({"line": self.line, "play": self.play}), "en")
        confirm(f"What {self.play} takes", self.takes, answer["taken"])
        takes = self.takes.split()
        return LineFigure(
            self.label, len(takes), line, self.play, answer["safe"], takes, answer["why"], self.bare
        )

    def direction(self, lang: str) -> str:
        line = say(lang, "script-line", cards=named(self.line, lang))
        return f"{line} → {named(self.play, lang)}" if self.play else line


@dataclass(frozen=True)
class Pile:
    """One player's cards of one colour."""

    cards: list[str]
    flipped: bool
    points: int


@dataclass(frozen=True)
class TallyFigure(DrawnFigure):
    collections: list[list[Pile]]
    scores: tuple[int, ...]
    show: Literal["tally"] = "tally"


class Tally(Figure):
    """The cards that each player has taken, and their scores."""

    show: Literal["tally"]
    collections: list[str]
    scores: tuple[int, ...]

    def draw(self) -> TallyFigure:
        answer = judge(Fields({"collections": self.collections, "options": self.options}), "en")
        confirm("The score", self.scores, answer["scores"])
        piles = [
            [
                Pile(list(held), seat in colour["majority"], colour["points"][seat])
                for colour in answer["colours"]
                if (held := [card for card in parade.cards(cards) if card.colour == colour["colour"]])
            ]
            for seat, cards in enumerate(self.collections)
        ]
        return TallyFigure(self.label, self.scores[0], piles, self.scores)

    def direction(self, lang: str) -> str:
        return " / ".join(named(cards, lang) for cards in self.collections)


def _lay_table(pile: str = "", **fields: Any) -> parade.ParadeState:
    """A position in which `pile` is the top of the pile, and every card that is not named lies under it."""
    named = " ".join([*fields.get("hands", ()), *fields.get("collections", ()), fields.get("line", ""), pile])
    under = [card for card in parade.DECK if card not in parade.cards(named)]
    return position(pile=" ".join([pile, *under]), **fields)


TEACHING: Final = Teaching(
    parade.PARADE,
    Path(__file__).with_name("material"),
    _lay_table,
    {"cards": ParadeCards, "line": Line, "tally": Tally, "seats": Seats},
    lambda state: (*impossibilities(state.view(None)), *faults_of_line(state.view(None))),
)
