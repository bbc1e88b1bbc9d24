"""The material that is read rather than played: the reference and player aids."""

from typing import Literal

from pydantic import Field

from hanpan.core.options import Options
from hanpan.teach import shown
from hanpan.teach.figures import AnyFigure
from hanpan.teach.material import Material, Text, inside


class Instead(Material):
    """What an entry has in place of its own, under a house rule."""

    title: Text | None = None
    say: Text
    figures: tuple[AnyFigure, ...] | None = None

    def draw(self) -> shown.Instead:
        figures = None if self.figures is None else [figure.draw() for figure in self.figures]
        return shown.Instead(self.title, self.say, figures)


class Entry(Material):
    """In its words, an option's name in braces stands for that option's value."""

    id: str
    title: Text
    say: Text
    figures: tuple[AnyFigure, ...] = ()
    guides: tuple[int, ...] = ()
    house: dict[str, Literal["skip", "add"] | Instead] = Field(default_factory=dict)
    """By option. `add` puts the house rule's own sentence after the entry's."""

    def draw(self) -> shown.Entry:
        with inside(self.id):
            figures = [figure.draw() for figure in self.figures]
            changes = [
                shown.Change(option, change if isinstance(change, str) else change.draw())
                for option, change in self.house.items()
            ]
        return shown.Entry(self.id, self.title, self.say, figures, self.guides, changes, None)

    def is_skipped(self, options: Options) -> bool:
        return any(self.house.get(option) == "skip" for option in options)

    def check_under(self, options: Options) -> None:
        """The figures that it shows under these house rules must be right under them."""
        figures = () if self.is_skipped(options) else self.figures
        for change in map(self.house.get, options):
            if isinstance(change, Instead) and change.figures is not None:
                figures = change.figures
        with inside(self.id):
            for figure in figures:
                figure.under(options).draw()


class Chapter(Material):
    title: Text
    entry: list[Entry]

    def draw(self) -> shown.Chapter:
        return shown.Chapter(self.title, [entry.draw() for entry in self.entry])


class Rules(Material):
    chapter: list[Chapter]

    def draw(self) -> shown.Rules:
        return shown.Rules([chapter.draw() for chapter in self.chapter])


class Term(Material):
    word: Text
    also: tuple[str, ...] = ()
    card: str = ""
    """The card that it names. The game then reads each of its names as that card."""
    house: tuple[str, ...] = ()
    say: Text


class Glossary(Material):
    term: list[Term]

    def draw(self) -> shown.Glossary:
        return shown.Glossary([shown.Term(term.word, term.also, term.say, term.house) for term in self.term])


class Aid(Material):
    """One printed page: a motto, and two columns of boxes."""

    motto: Entry
    left: list[Entry]
    right: list[Entry]

    def draw(self) -> shown.Aid:
        columns = [[box.draw() for box in column] for column in (self.left, self.right)]
        return shown.Aid(self.motto.draw(), columns)
