"""The one interface behind which every game stands."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import Any, ClassVar, Final, Generic, Protocol, TypeVar

from hanpan.core.fields import Fields, check_number
from hanpan.core.options import Option, Options
from hanpan.core.refusal import IllegalMove, Refusal, Unreadable, quote, refuse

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
        self.move_count = 0
        """How many moves have been made, the dealer's included."""

    @property
    @abstractmethod
    def options(self) -> Options:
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

    def own_fields(self, seat: Seat) -> dict[str, Any]:
        """The fields of the seat's view that may differ from a spectator's. Naming few is only quicker."""
        view: Any = self.view(seat)
        return {field.name: getattr(view, field.name) for field in dataclasses.fields(view)}

    def check(self, seat: Seat, action: ActionT) -> Refusal | None:
        """Why `seat` may not do this now, or `None` if it may."""
        if type(seat) is not int and (refusal := check_number("seat", seat)):
            return refusal
        if not DEALER <= seat < self.players:
            return refuse("no_such_seat", seat=seat)
        if not self.waiting:
            return refuse("game_over")
        return self.check_move(seat, action)

    def apply(self, seat: Seat, action: ActionT) -> Sequence[Event]:
        """Make the move, or raise `IllegalMove` and change nothing."""
        if refusal := self.check(seat, action):
            raise IllegalMove(refusal)
        self.move_count += 1
        return self.make_move(seat, action)

    def require_player(self, seat: Seat | None) -> None:
        """Raise `Unreadable` unless this is a seat at the table, or `None` for a spectator."""
        if seat is not None and not 0 <= seat < self.players:
            raise Unreadable(refuse("no_such_seat", seat=seat))

    @abstractmethod
    def check_move(self, seat: Seat, action: ActionT) -> Refusal | None:
        """The game's own part of `check`: the seat exists, and the game is not over."""

    @abstractmethod
    def make_move(self, seat: Seat, action: ActionT) -> Sequence[Event]:
        """The game's own part of `apply`: the move has been checked and counted."""

    @abstractmethod
    def asked_at(self, action: ActionT | None) -> int:
        """The `move_count` at which the position last changed in a way that matters to `action`.

        A move is stale if the player chose it while looking at an earlier position than that.
        With `None`, it is the `move_count` at which the present turn began.
        """


StateT = TypeVar("StateT", bound=State[Any, Any])


class Game(ABC, Generic[StateT, ActionT]):
    """A game's rules as a whole: how to start it, deal it and read its moves."""

    name: ClassVar[str]
    players: ClassVar[range]
    korean_name: ClassVar[str]
    usual_players: ClassVar[int] = 4
    options: ClassVar[tuple[Option, ...]] = ()
    types: ClassVar[Mapping[str, object]]
    """The types that its pages meet, by name: `Action`, `Event`, `View`, `Choices`."""

    def start(self, players: int | None = None, **options: int | bool) -> StateT:
        """A new game, waiting for the dealer."""
        return self.start_from(players, options)

    @abstractmethod
    def dealer_move(self, state: StateT, rng: Random) -> ActionT:
        """What the dealer does when `state` waits for the `DEALER`."""

    def start_from(self, players: int | None, options: Mapping[str, object]) -> StateT:
        """`start`, for options that came from outside."""
        players = self.usual_players if players is None else players
        if players not in self.players:
            raise Unreadable(refuse("player_count", least=self.players[0], most=self.players[-1]))
        known = [option.name for option in self.options]
        for name in options:
            if name not in known:
                raise Unreadable(refuse("unknown_option", name=quote(name), known=", ".join(known)))
        chosen = Fields(options)
        return self.new_state(players, {option.name: option.read(chosen) for option in self.options})

    @abstractmethod
    def new_state(self, players: int, options: Mapping[str, Any]) -> StateT:
        """The game's own part of `start`: every option is there, and within its range."""

    @abstractmethod
    def read_action(self, fields: Fields) -> ActionT:
        """The action with this JSON form. Raises `Unreadable`."""

    @abstractmethod
    def choices(self, state: StateT, seat: Seat) -> object:
        """What a page needs to offer the seat's moves without knowing the rules."""

    def preview(self, state: StateT, seat: Seat, cards: Sequence[str]) -> object:
        """What would come of playing these cards, where `choices` cannot list every selection."""
        return None

    def pause(self, state: StateT) -> Pause:
        """What a live table waits for before the dealer acts. It may depend on public facts only."""
        return Pause.NONE

    def waits_for(self, state: StateT, seat: Seat) -> Seat | None:
        """Of the seats that are asked at once, one whose move a bot in `seat` lets a person make first."""
        return None


AnyGame = Game[Any, Any]
AnyState = State[Any, Any]
