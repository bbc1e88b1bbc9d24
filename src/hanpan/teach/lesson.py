"""The format of a lesson or a puzzle."""

from typing import Final, Literal, Self

from pydantic import Field, model_validator

from hanpan.core.fields import Fields
from hanpan.core.game import DEALER, Action, AnyGame, AnyState, Seat
from hanpan.core.words import explain
from hanpan.teach.material import Json, Material, MaterialError, Text
from hanpan.teach.teaching import Teaching

LEARNER: Final[Seat] = 0
Topic = Literal["points", "majorities"]


class Mistake(Material):
    """A move that the rules allow and the step does not, with its own reason."""

    do: str
    say: Text
    expect: Json = Field(default_factory=dict)


class Choice(Material):
    say: Text
    value: int


class Step(Material):
    id: str
    table: Json | None = None
    moves: tuple[str, ...] = ()
    expect: Json = Field(default_factory=dict)
    say: Text
    do: tuple[str, ...] = ()
    point: bool = True
    mistakes: tuple[Mistake, ...] = ()
    choices: tuple[Choice, ...] = ()
    answer: str = ""
    hint: Text | None = None

    @model_validator(mode="after")
    def _one_task(self) -> Self:
        if self.do and self.choices:
            raise ValueError("a step has `do` or `choices`, not both")
        if (self.do or self.choices) and not self.hint:
            raise ValueError("a step with a task needs a `hint`")
        if bool(self.choices) != bool(self.answer):
            raise ValueError("`choices` and `answer` go together")
        return self


class Lesson(Material):
    title: Text
    cover: str
    """The card that stands for it in the list."""
    untaught: tuple[Topic, ...] = ()
    """What a later lesson explains, so that this one's table does not show it."""
    step: list[Step] = Field(min_length=1)

    @model_validator(mode="after")
    def _starts_and_ends(self) -> Self:
        if self.step[0].table is None:
            raise ValueError("the first step needs a `table`")
        if self.step[-1].do or self.step[-1].choices:
            raise ValueError("the last step shows the outcome, so it has no task")
        return self


def lay_table(teaching: Teaching, table: Json) -> AnyState:
    try:
        state = teaching.lay_table(**table)
    except TypeError as error:
        raise MaterialError(f"the table cannot be laid: {error}") from None
    if reasons := " ".join(map(explain, teaching.impossibilities(state))):
        raise MaterialError(f"this table could not arise by the rules: {reasons}")
    return state


def read_action(game: AnyGame, text: str) -> Action:
    """An action's name, its cards and its numbers, as in `play mahjong wish=8`."""
    do, *words = text.split()
    cards = [word for word in words if "=" not in word]
    numbers = {name: int(value) for name, _, value in (word.partition("=") for word in words) if value}
    fields = {"do": do, "cards": cards, "card": " ".join(cards), **numbers}
    action: Action = game.read_action(Fields(fields))
    return action


def read_move(game: AnyGame, text: str) -> tuple[Seat, Action]:
    """A seat and its action, as in `1 pass`. With no seat it is the dealer's."""
    seat, _, action = text.partition(" ")
    return (int(seat), read_action(game, action)) if seat.isdigit() else (DEALER, read_action(game, text))
