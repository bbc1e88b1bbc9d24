"""Tichu, as the rest of Hanpan meets it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, cast

from hanpan.core.bot import Bot, PartnerStyle
from hanpan.core.fields import Fields
from hanpan.core.game import AnyState, Event, Seat
from hanpan.core.record import Notice, Record
from hanpan.core.spec import Benchmarks, Bet, GameSpec, Json, Training
from hanpan.tichu import Pass, TichuAction, TichuView, arena
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.legal import playable
from hanpan.tichu.rules.scoring import GRAND_STAKE

if TYPE_CHECKING:
    from hanpan.coach.game_coach import GameCoach
    from hanpan.kernels.environment import Engine
    from hanpan.teach.teaching import Teaching
    from hanpan.tichu.rules.match import TichuState

_SECONDS_TO_SEE = {
    "played": 0.7,
    "passed": 0.15,
    "collected": 0.35,
    "called": 1.0,
    "exchanged": 1.0,
    "lead_passed": 1.0,
    "round_ended": 1.8,
}


class TichuSpec(GameSpec):
    game = TICHU
    teams = 2
    has_matches = True
    has_window = True
    has_environment = True
    weights_files = tuple(Path(__file__).parent / f"bots/net/{it}.safetensors" for it in ("weights", "hands"))

    def bot(self, level: str, rng: Random) -> Bot:
        from hanpan.tichu.bots.levels import BOTS

        return BOTS[level](rng)

    def as_partner(self, bot: Bot, style: PartnerStyle) -> Bot:
        from hanpan.tichu.bots.partner import Partner

        if isinstance(bot, Partner):
            bot.style = style
        return bot

    def stand_in(self, bot: Bot) -> Bot:
        from hanpan.tichu.bots.stand_in import StandIn

        return StandIn(bot)

    def may_cut_in(self, state: AnyState, seat: Seat) -> bool:
        """With a bomb. They call Tichu on their own turn."""
        return bool(playable(cast("TichuState", state).round, seat))

    def bet_in(self, state: AnyState, round: int, seat: Seat) -> Bet | None:
        result = state.view(None).rounds[round - 1]
        if not (stake := result.calls[seat]):
            return None
        return Bet("grand" if stake == GRAND_STAKE else "tichu", result.out[0] == seat)

    def seconds_to_see(self, event: Event) -> float:
        return _SECONDS_TO_SEE.get(event.kind, 0)

    def forced_pass(self, state: AnyState, seat: Seat) -> Pass | None:
        """A call that is still open stays open after it."""
        round = cast("TichuState", state).round
        return Pass() if round.on_turn(seat) and not playable(round, seat) else None

    def is_out(self, state: AnyState, seat: Seat) -> bool:
        return seat in cast("TichuState", state).round.out

    def judge(self, question: Fields, lang: str) -> Json:
        from hanpan.tichu.referee.judge import judge

        return judge(question, lang)

    def judge_command(
        self, t: Callable[[str], str], answer: Callable[[Json, bool], None]
    ) -> Callable[..., None]:
        from hanpan.tichu.referee.command import make_command

        return make_command(t, answer)

    def teaching(self) -> "Teaching":
        from hanpan.tichu.teaching import TEACHING

        return TEACHING

    def coach(self) -> "GameCoach":
        from hanpan.tichu.coach.game_coach import TichuCoach

        return TichuCoach()

    def environment(self, players: int) -> "Engine":
        from hanpan.tichu.env import TichuEngine

        return TichuEngine(players)

    def training(self) -> Training:
        from hanpan.tichu.bots.training import ROUNDS, train

        return Training(train, ROUNDS)

    def benchmarks(self) -> Benchmarks:
        from hanpan.tichu.bots.bench import benchmarks

        return benchmarks()

    def read_log(self, text: str, lenient: bool = False) -> Iterator[Record | Notice]:
        from hanpan.tichu.brettspielwelt.log import read_log

        return read_log(text, lenient)

    def arena_counts(self, state: AnyState, seats: Sequence[Seat]) -> Counter[str]:
        return arena.count_calls(state, seats)

    def arena_rates(self, counts: Counter[str]) -> Mapping[str, float | None]:
        return arena.call_rates(counts)

    def list_moves(self, view: TichuView, legal: Sequence[TichuAction]) -> list[object]:
        return arena.list_moves(view, legal)

    def any_move(self, view: Json, choices: Json, rng: Random) -> Json:
        match view["phase"]:
            case "grand":
                return {"do": "no_grand"}
            case "exchange":
                return {"do": "exchange", "cards": rng.sample(view["hand"], 3)}
            case "gift":
                return {"do": "gift", "to": (view["seat"] + 1) % 4}
        moves = [
            {"do": "play", "cards": play["cards"], "phoenix": play["phoenix"]} for play in choices["plays"]
        ]
        return rng.choice(moves if choices["why_no_pass"] else [*moves, {"do": "pass"}])
