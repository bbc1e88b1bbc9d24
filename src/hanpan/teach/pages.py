"""The material that is read rather than played: table guides, the reference and player aids."""

from hanpan.teach import shown
from hanpan.teach.figures import AnyFigure
from hanpan.teach.material import Material, MaterialError, Text, inside, right_choice


class Entry(Material):
    id: str
    title: Text
    say: Text
    figures: tuple[AnyFigure, ...] = ()
    guides: tuple[int, ...] = ()

    def draw(self) -> shown.Entry:
        with inside(self.id):
            figures = [figure.draw() for figure in self.figures]
        return shown.Entry(self.id, self.title, self.say, figures, self.guides)


class Choice(Material):
    say: Text
    value: bool | int


class Question(Material):
    """The right choice is the one whose value is the figure's verdict."""

    id: str
    after: str
    say: Text
    figure: AnyFigure
    choices: list[Choice]
    hint: Text
    why: Text

    def draw(self) -> shown.Question:
        with inside(self.id):
            figure = self.figure.draw()
            right = right_choice([choice.value for choice in self.choices], figure.verdict)
        choices = [shown.Choice(choice.say) for choice in self.choices]
        return shown.Question(self.id, self.say, figure, choices, right, self.hint, self.why)


class Guide(Material):
    step: list[Entry]
    question: tuple[Question, ...] = ()
    unnumbered: tuple[str, ...] = ()
    """The slides that an address such as `?step=14` does not count, because they came after it was shared."""

    def draw(self) -> shown.Guide:
        if unknown := {question.after for question in self.question} - {step.id for step in self.step}:
            raise MaterialError(f"there is no step {min(unknown)} to ask after")
        slides: list[shown.Entry | shown.Question] = []
        for step in self.step:
            slides.append(step.draw())
            slides += [question.draw() for question in self.question if question.after == step.id]
        if unknown := set(self.unnumbered) - {slide.id for slide in slides}:
            raise MaterialError(f"there is no slide {min(unknown)} to leave unnumbered")
        return shown.Guide(slides, self.unnumbered)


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

    motto: Text
    left: list[Entry]
    right: list[Entry]

    def draw(self) -> shown.Aid:
        columns = [[box.draw() for box in column] for column in (self.left, self.right)]
        return shown.Aid(self.motto, columns)
