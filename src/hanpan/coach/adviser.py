"""What the analysis needs of a game. It is given a view and never a state, so it cannot peek."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Final, NamedTuple

from hanpan.coach.findings import Phrase, Reason, Unseen
from hanpan.core.trials import Batch, Gap

Option = Any
"""An action, or `None` for holding back a move that nobody is waiting for."""
APART: Final = 2.0
"""In standard errors: the least difference that can be told apart from none."""


class Change(NamedTuple):
    """One measure after two moves, as the board shows it."""

    after: float
    instead: float
    noise: float
    """The standard error of the difference."""

    @property
    def gain(self) -> float:
        """The difference if it is clear, and otherwise 0."""
        return self.after - self.instead if abs(self.after - self.instead) > APART * self.noise else 0.0

    @property
    def percents(self) -> dict[str, int]:
        """Two chances, for a sentence."""
        return {"chance": round(100 * round(self.after, 2)), "instead": round(100 * round(self.instead, 2))}


class Contrast(NamedTuple):
    """A move beside another that is no better."""

    move: Option
    other: Option
    gap: Gap | None
    """None if they cannot be told apart."""
    changes: dict[str, Change]
    """By measure."""
    is_about_the_call: bool = False
    """One of them is a call, and the cards that they play make little of the difference."""


class Column(NamedTuple):
    measure: str
    name: Phrase
    is_chance: bool = True


class Adviser(ABC):
    """Worlds are counted in batches, and worth in the game's unit."""

    least_loss: ClassVar[float]
    """A move that loses less than this is no mistake, however certain the loss."""
    least_gain: ClassVar[float]
    """A good find gains at least this on the obvious move."""
    precision: ClassVar[float]
    """The standard error to which a move that is near the best is measured."""
    graphed: ClassVar[str]
    """The measure that a review's graph follows."""
    worlds_a_sample: ClassVar[int] = 1
    spread: float
    """How far two moves may differ in a sample, when they do."""
    doubt: float = 0.0
    """The least standard error of a gap, however many worlds are played."""
    search_work: int
    step_work: int
    """What a page waits for at a time."""
    most: int
    """For one move."""

    def __init__(self, view: Any, legal: Sequence[Any]) -> None:
        self.view, self.legal = view, legal

    def seed(self, number: int) -> int:
        """A position always gets the same worlds, and so the same answers."""
        return Random(self._seed + number).getrandbits(64)

    @cached_property
    def _seed(self) -> int:
        return Random(repr(self.view)).getrandbits(64)

    # The moves

    @cached_property
    def moves(self) -> list[Option]:
        """Those that differ in something that matters, the likeliest first."""
        return list(self._listed.values())

    def searched(self) -> list[Option]:
        """Those of `moves` among which the best is sought."""
        return self.moves

    def listed(self, option: Option) -> Option:
        """The one of `moves` that stands for a legal option. An exchange may be none of them."""
        return self._listed.get(self.move_key(option), option)

    @cached_property
    def _listed(self) -> dict[Hashable, Option]:
        found: dict[Hashable, Option] = {}
        for option in self.by_liking():
            found.setdefault(self.move_key(option), option)
        return found

    @abstractmethod
    def by_liking(self) -> Sequence[Option]:
        """The legal options, in the order in which the network likes them."""

    @abstractmethod
    def move_key(self, option: Option) -> Hashable:
        """Equal for moves that differ in nothing that matters."""

    @abstractmethod
    def made_of(self, cards: Sequence[str]) -> list[Option]:
        """The legal moves that a player may mean by selecting these cards."""

    @abstractmethod
    def natural(self, move: Option) -> list[Option]:
        """What a person would think of instead of the move, the likeliest first."""

    @abstractmethod
    def obvious(self) -> list[Option]:
        """What a plain player does. A good find must be far better."""

    def without_call(self, move: Option) -> Option:
        """For a call, the move with which it is played out."""
        return move

    def must_mention(self, move: Option) -> list[Option]:
        """A move that is so tempting that advice against it must be compared with it."""
        return []

    # The numbers

    @abstractmethod
    def play_out(self, option: Option, number: int) -> Batch:
        """In the worlds of this batch, which are the same for every option."""

    @abstractmethod
    def columns(self) -> list[Column]:
        """The measures that the board shows besides the worth."""

    @abstractmethod
    def forecast(self, figure: float) -> float:
        """What the review's graph shows after a move with this figure for `graphed`."""

    @abstractmethod
    def unseen(self) -> Unseen: ...

    # What is said

    @abstractmethod
    def reason(self, contrast: Contrast) -> Reason: ...

    @abstractmethod
    def why_alone(self, option: Option) -> Phrase:
        """For a move that has no alternative worth a thought."""

    def groups(self, option: Option) -> tuple[tuple[str, ...], ...]:
        """The cards that are left after the move, as they can be played."""
        return ()

    @abstractmethod
    def mistake_kind(self, played: Option, better: Option) -> str: ...
