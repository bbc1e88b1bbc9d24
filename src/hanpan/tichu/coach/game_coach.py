"""How Tichu's moves and positions are named."""

from collections.abc import Sequence

from hanpan.coach.adviser import Adviser
from hanpan.coach.findings import Phrase, Scene, ShownMove
from hanpan.coach.game_coach import GameCoach, written
from hanpan.core.game import AnyState, Seat
from hanpan.tichu import Exchange, Gift, Play, TichuAction, TichuView
from hanpan.tichu.coach.adviser import TichuAdviser
from hanpan.tichu.coach.position import Position, described


class TichuCoach(GameCoach):
    lowest_wins = False

    def adviser(self, view: TichuView, legal: Sequence[TichuAction]) -> Adviser:
        return TichuAdviser(view, legal)

    def show(self, view: TichuView, option: TichuAction | None) -> ShownMove:
        position, action = Position(view), written(option)
        match option:
            case Play():
                play = position.reading(option)
                wish = {"wish": option.wish} if option.wish else {}
                name = Phrase("move-play-wish" if wish else "move-play", described(play) | wish)
                return ShownMove(action, name, play.cards, ())
            case Exchange():
                return ShownMove(action, Phrase("move-exchange"), option.cards, position.others)
            case Gift():
                return ShownMove(action, Phrase("move-gift", {"seat": option.to}), (), ())
        return ShownMove(action, Phrase(f"move-{action['do']}"), (), ())

    def scene(self, view: TichuView) -> Scene:
        if view.phase in ("grand", "exchange", "gift"):
            caption = Phrase(f"scene-{view.phase}")
        elif view.top is None and view.seat in view.waiting:
            caption = Phrase("scene-own-lead")
        elif view.top is None:
            caption = Phrase("scene-lead", {"seat": view.waiting[0]})
        elif view.trick[-1].seat == view.seat:
            caption = Phrase("scene-own-play", described(view.top))
        else:
            caption = Phrase("scene-follow", {"seat": view.trick[-1].seat, **described(view.top)})
        notes = [
            Phrase(f"scene-call-{stake}", {"seat": seat}) for seat, stake in enumerate(view.calls) if stake
        ]
        notes += [Phrase("scene-wish", {"rank": view.wish})] if view.wish else []
        return Scene(caption, view.hand, view.top.cards if view.top else (), tuple(notes))

    def result(self, points: Sequence[int], seat: Seat) -> int:
        return points[seat % 2] - points[1 - seat % 2]

    def outcome(self, state: AnyState, seat: Seat) -> float:
        return sum(self.result(points, seat) for points in state.points)
