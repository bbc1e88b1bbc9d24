"""What the files under `content/` hold. The client's types are generated from these."""

from dataclasses import dataclass
from typing import Any, Final, Literal

from hanpan.teach.figures import DrawnFigure
from hanpan.teach.material import Text


@dataclass(frozen=True)
class LessonFrame:
    """The fields have the game's own types, as in a table's `Frame`."""

    view: Any
    choices: Any
    events: list[Any]


@dataclass(frozen=True)
class Example:
    """Moves on the game's own table, which play by themselves."""

    frames: list[LessonFrame]
    pointed: list[str]
    untaught: tuple[str, ...]


@dataclass(frozen=True)
class Instead:
    title: Text | None
    say: Text
    figures: list[DrawnFigure] | None


@dataclass(frozen=True)
class Change:
    """What becomes of an entry where this option differs from the book."""

    option: str
    does: Literal["skip", "add"] | Instead


@dataclass(frozen=True)
class Entry:
    id: str
    title: Text
    say: Text
    figures: list[DrawnFigure]
    guides: tuple[int, ...]
    """The numbers of players whose table guides it leads to."""
    changes: list[Change]
    example: Example | None


@dataclass(frozen=True)
class Choice:
    say: Text


@dataclass(frozen=True)
class Question:
    id: str
    say: Text
    figure: DrawnFigure
    choices: list[Choice]
    right: int
    """The place of the right choice."""
    hint: Text
    why: Text


@dataclass(frozen=True)
class Part:
    title: Text
    slides: list[Entry | Question]
    then: Literal["help", "pad"] | None
    """The page that its last slide leads to."""
    shortcut: str | None
    """An earlier slide that also leads to the pad, since a table may need no more."""


@dataclass(frozen=True)
class Guide:
    parts: list[Part]
    first_card: str | None
    """The slide at which the first real card is played."""


@dataclass(frozen=True)
class Chapter:
    title: Text
    entries: list[Entry]


@dataclass(frozen=True)
class Film:
    chapters: list[Chapter]
    then: str
    """The guide's first slide that the film has not shown."""


@dataclass(frozen=True)
class Topic:
    title: Text
    card: str | None
    figures: list[DrawnFigure]
    entries: list[Entry]


@dataclass(frozen=True)
class Help:
    chart: Topic
    topics: list[Topic]
    over: Text
    when: Text
    ending: str
    """The guide's slide that `over` leads to."""


@dataclass(frozen=True)
class Rules:
    chapters: list[Chapter]


@dataclass(frozen=True)
class RuleAnswer:
    entry: str
    say: Text
    """One sentence of the entry."""
    figures: tuple[int, ...]
    """Places among the entry's figures."""
    asked: tuple[str, ...]
    needs: tuple[str, ...]
    """If there are any, a question without one of these words is probably about something else."""


@dataclass(frozen=True)
class Questions:
    synonyms: list[list[str]]
    answers: list[RuleAnswer]


@dataclass(frozen=True)
class Term:
    word: Text
    also: tuple[str, ...]
    say: Text
    house: tuple[str, ...]
    """The options whose house rules change it."""


@dataclass(frozen=True)
class Glossary:
    terms: list[Term]


@dataclass(frozen=True)
class Aid:
    motto: Entry
    columns: list[list[Entry]]


@dataclass(frozen=True)
class HouseRule:
    option: str
    say: Text
    book: Text
    entries: tuple[str, ...]
    """The entries of the rules that it differs from."""
    lessons: tuple[str, ...]
    """The steps that it differs from, as `LESSON/STEP`."""


@dataclass(frozen=True)
class House:
    rules: list[HouseRule]


@dataclass(frozen=True)
class Listed:
    id: str
    title: Text
    cover: str


@dataclass(frozen=True)
class Course:
    lessons: list[Listed]
    puzzles: list[Listed]
    guides: list[int]
    """The other numbers of players that have a table guide."""


@dataclass(frozen=True)
class Step:
    id: str
    say: Text
    hint: Text | None
    point: bool
    choices: list[Choice]


@dataclass(frozen=True)
class LessonMove:
    action: Any
    frame: LessonFrame
    next: int
    """The scene that follows."""


@dataclass(frozen=True)
class Mistake:
    action: Any
    say: Text


@dataclass(frozen=True)
class Previews:
    """The verdict on every selection of cards."""

    distinct: list[Any]
    by_selection: list[int]
    """Places in `distinct`. Bit N of a place in this list is card N of the hand."""


@dataclass
class LessonScene:
    """One step as the learner meets it."""

    step: int
    frames: list[LessonFrame]
    """The table as the scene finds it, and then after each move that leads up to the step."""
    moves: list[LessonMove]
    mistakes: list[Mistake]
    previews: Previews | None
    next: int | None
    """Where a step with no move leads."""
    right: int | None
    """The place of the right choice, in a step that asks a question."""


@dataclass(frozen=True)
class Lesson:
    title: Text
    steps: list[Step]
    scenes: list[LessonScene]
    untaught: tuple[str, ...]


FILES: Final = (Course, Film, Guide, Help, Rules, Questions, Glossary, Aid, House, Lesson)
