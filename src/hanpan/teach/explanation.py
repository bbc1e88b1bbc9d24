"""The owner's explanation of a game: the steps that the film, the script, the guide and the help show."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from hanpan.core.game import AnyGame, AnyState
from hanpan.core.options import Options
from hanpan.teach import shown
from hanpan.teach.figures import AnyFigure, Figure
from hanpan.teach.lesson import LEARNER, Topic, lay_table, read_move
from hanpan.teach.material import Json, Material, MaterialError, Text, inside, right_choice
from hanpan.teach.pages import Entry
from hanpan.teach.scenes import confirm_view
from hanpan.teach.teaching import Teaching


class Step(Entry):
    """With `table`, `moves` or `point` it has an example. Without `table`, that goes on from the last one."""

    table: Json | None = None
    untaught: tuple[Topic, ...] = ()
    point: str = ""
    moves: tuple[str, ...] = ()
    expect: Json = Field(default_factory=dict)


class Choice(Material):
    say: Text
    value: bool | int


class Question(Material):
    """The right choice is the one whose value is the figure's verdict."""

    id: str
    say: Text
    figure: AnyFigure
    choices: list[Choice]
    hint: Text
    why: Text

    def draw(self, options: Options) -> shown.Question:
        with inside(self.id):
            figure = self.figure.under(options).draw()
            right = right_choice([choice.value for choice in self.choices], figure.verdict)
        choices = [shown.Choice(choice.say) for choice in self.choices]
        return shown.Question(self.id, self.say, figure, choices, right, self.hint, self.why)


class Explanation(Material):
    step: list[Step]
    question: tuple[Question, ...] = ()


def house_rules(game: AnyGame) -> Iterator[Options]:
    """Each option by itself, with each other value that a café is offered."""
    for option in game.options:
        values = option.suggested if option.kind == "number" else (False, True)
        yield from ({option.name: value} for value in values if value != option.default)


def _examples(teaching: Teaching, steps: list[Step], options: Options) -> dict[str, shown.Example]:
    examples: dict[str, shown.Example] = {}
    state: AnyState | None = None
    untaught: tuple[str, ...] = ()
    for step in steps:
        if step.is_skipped(options) or not (step.table or step.moves or step.point):
            continue
        with inside(step.id):
            if step.table:
                state, untaught = lay_table(teaching, options | step.table), step.untaught
            if state is None:
                raise MaterialError("no table has been laid")
            if missing := set(step.point.split()) - set(state.view(LEARNER).hand):
                raise MaterialError(f"{min(missing)} is not in the hand")
            frames = [_frame(teaching, state, step, [])]
            for move in step.moves:
                frames.append(_frame(teaching, state, step, state.apply(*read_move(teaching.game, move))))
            confirm_view(step.expect, frames[-1])
        examples[step.id] = shown.Example(frames, step.point.split(), untaught)
    return examples


def _frame(teaching: Teaching, state: AnyState, step: Step, events: Sequence[object]) -> shown.LessonFrame:
    """The choices say what a card that is pointed at would do."""
    choices = teaching.game.choices(state, LEARNER) if step.point and not step.moves else None
    return shown.LessonFrame(state.view(LEARNER), choices, list(events))


class Explained:
    """An explanation that the rules bear out, by the book and under each house rule."""

    def __init__(self, teaching: Teaching, explanation: Explanation) -> None:
        self._teaching = teaching
        self._steps = {step.id: step for step in explanation.step}
        self._questions = {question.id: question.draw({}) for question in explanation.question}
        if len(self._steps | self._questions) < len(explanation.step) + len(explanation.question):
            raise MaterialError("two steps or questions have the same id")
        self._examples = _examples(teaching, explanation.step, {})
        for options in house_rules(teaching.game):
            with inside(options):
                _examples(teaching, explanation.step, options)
                for step in explanation.step:
                    step.check_under(options)
                for question in explanation.question:
                    question.draw(options)

    @property
    def ids(self) -> list[str]:
        return list(self._steps)

    def step(self, id: str) -> Step:
        if id not in self._steps:
            raise MaterialError(f"there is no step {id}")
        return self._steps[id]

    def example(self, id: str) -> shown.Example | None:
        return self._examples.get(id)

    def question(self, id: str) -> shown.Question | None:
        return self._questions.get(id)

    def figures_for_host(self, step: Step) -> Sequence[Figure]:
        """A host cannot play an example, and lays down its cards one play after another."""
        played = ([word for word in move.split()[2:] if "=" not in word] for move in step.moves)
        row = self._teaching.figures["cards"]
        return step.figures or [
            row.model_validate({"show": "cards", "cards": " ".join(cards)}) for cards in played if cards
        ]
