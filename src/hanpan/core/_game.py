"""The one interface behind which every game stands."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import Any, ClassVar, Final, Generic, Protocol, TypeVar

from hanpan.core._fields import Fields
from hanpan.core._refusal import IllegalMove, Refusal, Unreadable, quote, refuse

Seat = int
DEALER: Final[Seat] = -1
"""The seat of whoever shuffles, deals and gathers the tricks."""


class Action(Protocol):
    """A frozen dataclass. Its fields are also its JSON form."""

    @property
    def do(self) -> str: ...


class Event(Protocol):
    """Something that the whole table saw. What only one seat learns is in that seat's view."""

    @property
    def kind(self) -> str: ...


class Pause(Enum):
    """What a live table waits for before the dealer acts."""

    NONE = auto()
    GLANCE = auto()  # time to see the last play
    WINDOW = auto()  # time to cut in
    RESULT = auto()  # time to see how the round ended


ActionT = TypeVar("ActionT", bound=Action)
ViewT = TypeVar("ViewT")


class State(ABC, Generic[ActionT, ViewT]):
    """A game in progress. It has no clock, no I/O and no randomness."""

    def __init__(self, players: int) -> None:
        self.players = players
        self._moves = 0

    @property
    @abstractmethod
    def options(self) -> dict[str, int | bool]:
        """The table options, as `Game.start` takes them."""

    @property
    @abstractmethod
    def waiting(self) -> tuple[Seat, ...]:
        """Who must act: one seat, several, or the `DEALER`. Nobody once the game is over."""

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    @abstractmethod
    def points(self) -> list[tuple[int, ...]]:
        """The points of each finished round: a team's in Tichu, a seat's in Parade."""

    @property
    @abstractmethod
    def winners(self) -> tuple[Seat, ...]:
        """Empty until the game is over."""

    @abstractmethod
    def legal(self, seat: Seat) -> Sequence[ActionT]:
        """What a player may do now, asked or unasked."""

    @abstractmethod
    def view(self, seat: Seat | None) -> ViewT:
        """All that `seat` may know. `None` is a spectator."""

    def check(self, seat: Seat, action: ActionT) -> Refusal | None:
        """Why `seat` may not do this now, or `None` if it may."""
        if not DEALER <= seat < self.players:
            return refuse("no_such_seat", seat=seat)
        if not self.waiting:
            return refuse("game_over")
        return self._check(seat, action)

    def apply(self, seat: Seat, action: ActionT) -> Sequence[Event]:
        """Make the move, or raise `IllegalMove` and change nothing."""
        if refusal := self.check(seat, action):
            raise IllegalMove(refusal)
        self._moves += 1
        return self._apply(seat, action)

    def _require_player(self, seat: Seat | None) -> None:
        if seat is not None and not 0 <= seat < self.players:
            raise Unreadable(refuse("no_such_seat", seat=seat))

    @abstractmethod
    def _check(self, seat: Seat, action: ActionT) -> Refusal | None: ...

    @abstractmethod
    def _apply(self, seat: Seat, action: ActionT) -> Sequence[Event]: ...

    @abstractmethod
    def _asked_at(self, action: ActionT | None) -> int:
        """How many moves had been made when the question that `action` answers last changed.

        A move chosen before then is stale. `None` stands for whatever the table is waiting for.
        """


StateT = TypeVar("StateT", bound=State[Any, Any])


class Game(ABC, Generic[StateT, ActionT]):
    """A game's box: how to start it, deal it and read its moves."""

    name: ClassVar[str]
    players: ClassVar[range]
    _korean_name: ClassVar[str]
    _usual_players: ClassVar[int] = 4
    _option_names: ClassVar[tuple[str, ...]]
    _types: ClassVar[Mapping[str, object]]
    """The types that its pages meet, by name: `Action`, `Event`, `View`, `Choices`."""

    def start(self, players: int | None = None, **options: int | bool) -> StateT:
        """A new game, waiting for the dealer."""
        return self._open(players, options)

    @abstractmethod
    def dealer_move(self, state: StateT, rng: Random) -> ActionT:
        """What the dealer does when `state` waits for the `DEALER`."""

    def _open(self, players: int | None, options: Mapping[str, object]) -> StateT:
        """`start`, for options that came from outside."""
        players = self._usual_players if players is None else players
        if players not in self.players:
            raise Unreadable(refuse("player_count", least=self.players[0], most=self.players[-1]))
        for name in options:
            if name not in self._option_names:
                known = ", ".join(self._option_names)
                raise Unreadable(refuse("unknown_option", name=quote(name), known=known))
        return self._start(players, Fields(options))

    @abstractmethod
    def _start(self, players: int, options: Fields) -> StateT: ...

    @abstractmethod
    def _read_action(self, fields: Fields) -> ActionT:
        """The action with this JSON form. Raises `Unreadable`."""

    @abstractmethod
    def _choices(self, state: StateT, seat: Seat) -> object:
        """What a page needs to offer the seat's moves without knowing the rules."""

    def _preview(self, state: StateT, seat: Seat, cards: Sequence[str]) -> object:
        """What would come of playing these cards, where `_choices` cannot list every selection."""
        return None

    def _pause(self, state: StateT) -> Pause:
        """It may depend on public facts only."""
        return Pause.NONE


AnyGame = Game[Any, Any]
AnyState = State[Any, Any]
