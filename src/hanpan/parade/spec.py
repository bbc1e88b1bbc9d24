"""Parade, as the rest of Hanpan meets it."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from hanpan.core.bot import Bot
from hanpan.core.fields import Fields
from hanpan.core.game import Event
from hanpan.core.spec import Benchmarks, GameSpec, Json, Training
from hanpan.parade.rules.events import Played
from hanpan.parade.rules.game import PARADE

if TYPE_CHECKING:
    from hanpan.coach.game_coach import GameCoach
    from hanpan.kernels.environment import Engine
    from hanpan.teach.teaching import Teaching


class ParadeSpec(GameSpec):
    game = PARADE
    has_environment = True
    weights_files = (Path(__file__).parent / "bots" / "weights.safetensors",)

    def bot(self, level: str, rng: Random) -> Bot:
        from hanpan.parade.bots.levels import BOTS

        return BOTS[level](rng)

    def seconds_to_see(self, event: Event) -> float:
        """Cards that are taken first stay in the line for a moment, and then leave it."""
        if isinstance(event, Played):
            return 1.1 if event.taken else 0.7
        return 1.1 if event.kind == "last_round" else 0

    def judge(self, question: Fields, lang: str) -> Json:
        from hanpan.parade.referee.judge import judge

        return judge(question, lang)

    def judge_command(
        self, t: Callable[[str], str], answer: Callable[[Json, bool], None]
    ) -> Callable[..., None]:
        from hanpan.parade.referee.command import make_command

        return make_command(t, answer)

    def teaching(self) -> "Teaching":
        from hanpan.parade.teaching import TEACHING

        return TEACHING

    def coach(self) -> "GameCoach":
        from hanpan.parade.coach.game_coach import ParadeCoach

        return ParadeCoach()

    def environment(self, players: int) -> "Engine":
        from hanpan.parade.env import ParadeEngine

        return ParadeEngine(players)

    def training(self) -> Training:
        from hanpan.parade.bots.training import ROUNDS, train

        return Training(train, ROUNDS)

    def benchmarks(self) -> Benchmarks:
        from hanpan.parade.bots.bench import benchmarks

        return benchmarks()

    def any_move(self, view: Json, choices: Json, rng: Random) -> Json:
        if view["phase"] == "keep":
            return {"do": "keep", "cards": rng.sample(view["hand"], 2)}
        return {"do": "play", "card": rng.choice(view["hand"])}
