"""What a game tells the rest of Hanpan about itself."""

import hashlib
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Final, Literal, NamedTuple, get_args

from hanpan.core.bot import Bot, PartnerStyle
from hanpan.core.fields import Fields
from hanpan.core.game import AnyGame, AnyState, Event, Seat
from hanpan.core.record import Notice, Record
from hanpan.core.refusal import Unreadable, quote, refuse

if TYPE_CHECKING:
    from hanpan.coach.game_coach import GameCoach
    from hanpan.kernels.environment import Engine
    from hanpan.teach.teaching import Teaching

Json = dict[str, Any]

Level = Literal["random", "beginner", "casual", "strong", "expert"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)
"""Every level that a bot can have, from the weakest up."""


class Training(NamedTuple):
    run: Callable[[Path, int, int, Callable[[int], None]], None]
    """Takes a folder, a number of rounds, a seed, and a function that is told the rounds done so far."""
    usual_rounds: int


Player = Callable[[int], object]
"""Plays so many whole rounds."""


class Benchmarks(NamedTuple):
    """What `hanpan bench engine` times of a game."""

    kernel: Player | None = None
    """Random rounds in the compiled kernel."""
    rules: Player | None = None
    """Random rounds through the plain rules."""
    rollouts: Player | None = None
    """Rounds that a bot's network plays in the kernel."""


@dataclass(frozen=True, slots=True)
class Bet:
    kind: str
    """Devices store it, and say it by the message `progress-call-KIND`."""
    won: bool


@cache
def _digest(files: tuple[Path, ...]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:8]


class GameSpec(ABC):
    """One subclass a game, named once in `hanpan.games`.

    Rules and bots are all that a game needs to be played, on the server and in the arena. Its other parts
    are optional. Each method imports its part when it is called, so a spec loads only the standard library.
    """

    game: ClassVar[AnyGame]
    """The rules, which declare the seats and the options."""
    teams: ClassVar[int | None] = None
    """If there are teams, seat N plays for team N modulo this. Otherwise each seat plays for itself."""
    has_matches: ClassVar[bool] = False
    """Whether a game is a match of several deals."""
    has_window: ClassVar[bool] = False
    """Whether the dealer ever waits for players to cut in: see `Pause.WINDOW`."""
    has_environment: ClassVar[bool] = False
    """Whether it has an `environment`."""
    levels: ClassVar[tuple[Level, ...]] = LEVELS
    """Those of `LEVELS` that its bots have, in the same order."""
    usual_level: ClassVar[Level] = "strong"
    """Of a bot that fills an empty seat, or covers for a person."""
    weights_files: ClassVar[tuple[Path, ...]] = ()
    """All that its bots have learned."""

    @property
    def name(self) -> str:
        return self.game.name

    def title(self, lang: str) -> str:
        return self.game.korean_name if lang == "ko" else self.name.title()

    def require_level(self, level: str) -> None:
        if level not in self.levels:
            raise Unreadable(refuse("unknown_level", name=quote(level), known=", ".join(self.levels)))

    @abstractmethod
    def bot(self, level: str, rng: Random) -> Bot:
        """A bot of one of its `levels`."""

    def weights(self) -> str:
        """Names the shipped weights. Results against bots with other weights cannot be compared."""
        return _digest(self.weights_files)

    def as_partner(self, bot: Bot, style: PartnerStyle) -> Bot:
        """`bot` as it plays on a person's team. Only for a game with `teams`."""
        return bot

    def stand_in(self, bot: Bot) -> Bot:
        """`bot` as it plays for an absent person, in whose name it makes no bet."""
        return bot

    def may_cut_in(self, state: AnyState, seat: Seat) -> bool:
        """Whether a seat that nobody waits for has a move that the game's bots would make unasked."""
        return bool(state.legal(seat))

    def bet_in(self, state: AnyState, round: int, seat: Seat) -> Bet | None:
        """What the seat called in a round that has been scored. Rounds count from 1."""
        return None

    # For a person who is alone with bots

    def seconds_to_see(self, event: Event) -> float:
        """How long the table rests on this, at the usual pace."""
        return 0.7

    def forced_pass(self, state: AnyState, seat: Seat) -> Any:
        """The seat's pass, if it is their turn and they have nothing to play."""
        return None

    def is_out(self, state: AnyState, seat: Seat) -> bool:
        """Whether the round goes on without this seat."""
        return False

    # Rulings and files

    def judge(self, question: Fields, lang: str) -> Json:
        """The answer to a question of `hanpan judge batch`."""
        raise self.lacks("judge")

    def judge_command(
        self, t: Callable[[str], str], answer: Callable[[Json, bool], None]
    ) -> Callable[..., None] | None:
        """`hanpan judge GAME`, for Typer. It passes a question and the `--json` flag on to `answer`."""
        return None

    def read_log(self, text: str, lenient: bool = False) -> Iterator[Record | Notice] | None:
        """The games in another program's log, if this game has a reader for such logs.

        If `lenient`, a round that cannot be used is left out with a notice, and reading goes on.
        """
        return None

    # Teaching

    def teaching(self) -> "Teaching | None":
        """Its lessons, guides and scripts, if it has any."""
        return None

    def coach(self) -> "GameCoach":
        raise self.lacks("coach")

    # For those who write bots

    def environment(self, players: int) -> "Engine":
        raise self.lacks("environment")

    def training(self) -> Training:
        raise self.lacks("training")

    def benchmarks(self) -> Benchmarks:
        return Benchmarks()

    def arena_counts(self, state: AnyState, seats: Sequence[Seat]) -> Counter[str]:
        """What the arena counts of one side's play in a game, besides points and wins."""
        return Counter()

    def arena_rates(self, counts: Counter[str]) -> Mapping[str, float | None]:
        """The arena's further columns, from the sum of `arena_counts` and the number of `rounds`."""
        return {}

    def list_moves(self, view: Any, legal: Sequence[Any]) -> list[Any]:
        """The legal moves, or their JSON forms, for a bot in another process."""
        return list(legal)

    def any_move(self, view: Json, choices: Json, rng: Random) -> Json:
        """A legal move from a frame's JSON alone, as a page would send it. For load runs and tests."""
        raise self.lacks("any_move")

    def lacks(self, part: str) -> Unreadable:
        return Unreadable(refuse("game_lacks_part", game=self.name, part=part))
