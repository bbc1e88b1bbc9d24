"""Which steps of the explanation the film, the script, the guide and the help show, and in what order."""

from dataclasses import replace
from typing import Final, Literal

from hanpan.teach import shown
from hanpan.teach.explanation import Explained
from hanpan.teach.figures import AnyFigure
from hanpan.teach.material import Material, MaterialError, Text

SHORT: Final = 3
LONG: Final = 10
"""The script's two lengths, in minutes."""


class Chapter(Material):
    """The short script is the film and a little more, and the long one adds to that."""

    title: Text
    film: tuple[str, ...] = ()
    short: tuple[str, ...] = ()
    long: tuple[str, ...] = ()

    def read_in(self, minutes: int) -> tuple[str, ...]:
        return (*self.film, *self.short, *(self.long if minutes == LONG else ()))


class Part(Material):
    title: Text
    slides: list[str]
    then: Literal["help", "pad"] | None = None
    shortcut: str | None = None


class Guide(Material):
    first_card: str | None = None
    part: list[Part]

    def draw(self, told: Explained) -> shown.Guide:
        ids = [id for part in self.part for id in part.slides]
        if len(set(ids)) < len(ids) or self.first_card not in (*ids, None):
            raise MaterialError("the guide must have each slide once, and the first card's among them")

        def slide(id: str) -> shown.Entry | shown.Question:
            """A figure is quicker to take in than an example, so a step that has both shows the figure."""
            if question := told.question(id):
                return question
            entry = told.step(id).draw()
            return entry if entry.figures else replace(entry, example=told.example(id))

        parts = [
            shown.Part(part.title, list(map(slide, part.slides)), part.then, part.shortcut)
            for part in self.part
        ]
        return shown.Guide(parts, self.first_card)


class Topic(Material):
    title: Text
    card: str | None = None
    figures: tuple[AnyFigure, ...] = ()
    steps: list[str]

    def draw(self, told: Explained) -> shown.Topic:
        figures = [figure.draw() for figure in self.figures]
        return shown.Topic(self.title, self.card, figures, [told.step(id).draw() for id in self.steps])


class Help(Material):
    over: Text
    when: Text
    chart: Topic
    topic: list[Topic]


class Outline(Material):
    chapter: list[Chapter]
    guide: Guide
    help: Help

    def draw_film(self, told: Explained) -> shown.Film:
        def shot(id: str) -> shown.Entry:
            return replace(told.step(id).draw(), example=told.example(id))

        chapters = [shown.Chapter(each.title, list(map(shot, each.film))) for each in self.chapter]
        seen = {id for chapter in self.chapter for id in chapter.film}
        then = next(id for part in self.guide.part for id in part.slides if id not in seen)
        return shown.Film([chapter for chapter in chapters if chapter.entries], then)

    def draw_script(self, told: Explained) -> dict[str, list[shown.Chapter]]:
        def passage(id: str) -> shown.Entry:
            step = told.step(id)
            return replace(step.draw(), figures=[figure.draw() for figure in told.figures_for_host(step)])

        return {
            str(minutes): [
                shown.Chapter(chapter.title, list(map(passage, ids)))
                for chapter in self.chapter
                if (ids := chapter.read_in(minutes))
            ]
            for minutes in (SHORT, LONG)
        }

    def draw_guide(self, told: Explained) -> shown.Guide:
        return self.guide.draw(told)

    def draw_help(self, told: Explained) -> shown.Help:
        ending = next((part for part in self.guide.part if part.then == "pad"), None)
        if ending is None:
            raise MaterialError("no part of the guide leads to the pad")
        topics = [topic.draw(told) for topic in self.help.topic]
        chart = self.help.chart.draw(told)
        return shown.Help(chart, topics, self.help.over, self.help.when, ending.slides[0])
