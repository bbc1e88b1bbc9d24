"""How Parade's moves and positions are named."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hanpan.coach.adviser import Adviser
from hanpan.coach.findings import Phrase, Scene, ShownMove
from hanpan.coach.game_coach import GameCoach, written
from hanpan.coach.posed import Posed
from hanpan.core.fields import Fields
from hanpan.core.game import AnyState, Seat
from hanpan.core.spec import Json
from hanpan.parade import Keep, ParadeView, Play
from hanpan.parade.coach.adviser import ParadeAdviser
from hanpan.parade.coach.posing import pose
from hanpan.parade.rules.events import Ready


class ParadeCoach(GameCoach):
    lowest_wins = True

    def adviser(self, view: ParadeView, legal: Sequence[Play | Keep]) -> Adviser:
        return ParadeAdviser(view, legal)

    def whoever_is_ready(self, view: ParadeView) -> ParadeView:
        log = tuple(event for event in view.log if not isinstance(event, Ready))
        return replace(view, log=log, waiting=tuple(seat for seat in view.waiting if seat == view.seat))

    def show(self, view: ParadeView, option: Play | Keep) -> ShownMove:
        if isinstance(option, Play):
            return ShownMove(written(option), Phrase("move-card", {"card": option.card}), (option.card,), ())
        one, other = option.cards
        return ShownMove(written(option), Phrase("move-keep", {"one": one, "other": other}), option.cards, ())

    def scene(self, view: ParadeView) -> Scene:
        if view.phase == "keep":
            return Scene(Phrase("scene-keep"), view.hand, (), ())
        last_turn = view.last_turns is not None
        caption = Phrase("scene-last-turn") if last_turn else Phrase("scene-pile", {"count": view.pile})
        return Scene(caption, view.hand, view.line, ())

    def posed(self, asked: Fields) -> Posed:
        return pose(asked)

    def position_command(
        self, t: Callable[[str], str], answer: Callable[[Json, bool], None]
    ) -> Callable[..., None]:
        from hanpan.parade.coach.position_command import make_command

        return make_command(t, answer)

    def result(self, points: Sequence[int], seat: Seat) -> int:
        return points[seat]

    def outcome(self, state: AnyState, seat: Seat) -> float:
        return 100 * (seat in state.winners) / len(state.winners)
