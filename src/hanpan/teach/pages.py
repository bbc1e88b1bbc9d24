"""The material that is read rather than played: table guides, the reference and player aids."""

from hanpan.teach.figures import Figure
from hanpan.teach.material import Json, Material, MaterialError, Text, inside, right_choice


class Entry(Material):
    id: str
    title: Text
    say: Text
    figures: tuple[Figure, ...] = ()

    def draw(self, game: str) -> Json:
        with inside(self.id):
            return self.model_dump() | {"figures": [figure.draw(game) for figure in self.figures]}


class Choice(Material):
    say: Text
    value: bool | int


class Question(Material):
    """The right choice is the one whose value is the figure's verdict."""

    id: str
    after: str
    say: Text
    figure: Figure
    choices: list[Choice]
    hint: Text
    why: Text

    def draw(self, game: str) -> Json:
        with inside(self.id):
            figure = self.figure.draw(game)
            right = right_choice([choice.value for choice in self.choices], figure.get("verdict"))
        return self.model_dump() | {"figure": figure, "right": right}


class Guide(Material):
    step: list[Entry]
    question: list[Question]

    def draw(self, game: str) -> Json:
        if unknown := {question.after for question in self.question} - {step.id for step in self.step}:
            raise MaterialError(f"there is no step {min(unknown)} to ask after")
        slides = []
        for step in self.step:
            slides.append(step.draw(game))
            slides += [question.draw(game) for question in self.question if question.after == step.id]
        return {"slides": slides}


class Chapter(Material):
    title: Text
    entry: list[Entry]

    def draw(self, game: str) -> Json:
        return {"title": self.title.model_dump(), "entries": [entry.draw(game) for entry in self.entry]}


class Rules(Material):
    chapter: list[Chapter]

    def draw(self, game: str) -> Json:
        return {"chapters": [chapter.draw(game) for chapter in self.chapter]}


class Term(Material):
    word: Text
    also: tuple[str, ...] = ()
    say: Text


class Glossary(Material):
    term: list[Term]

    def draw(self, game: str) -> Json:
        return {"terms": [term.model_dump() for term in self.term]}


class Aid(Material):
    """One printed page: a motto, and two columns of boxes."""

    motto: Text
    left: list[Entry]
    right: list[Entry]

    def draw(self, game: str) -> Json:
        columns = [[box.draw(game) for box in column] for column in (self.left, self.right)]
        return {"motto": self.motto.model_dump(), "columns": columns}
