"""How Tichu's moves and positions are named."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hanpan.coach.adviser import Adviser
from hanpan.coach.findings import Phrase, Scene, ShownMove
from hanpan.coach.game_coach import GameCoach, written
from hanpan.coach.posed import Posed
from hanpan.core.fields import Fields
from hanpan.core.game import AnyState, Seat
from hanpan.core.record import Move
from hanpan.core.spec import Json
from hanpan.tichu import Exchange, Gift, Pass, Play, TichuAction, TichuView
from hanpan.tichu.coach.adviser import TichuAdviser
from hanpan.tichu.coach.posing import pose
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.actions import Collect
from hanpan.tichu.rules.events import Ready
from hanpan.tichu.rules.moves import bombs


class TichuCoach(GameCoach):
    lowest_wins = False

    def adviser(self, view: TichuView, legal: Sequence[TichuAction]) -> Adviser:
        return TichuAdviser(view, legal)

    def whoever_is_ready(self, view: TichuView) -> TichuView:
        """Who has declined Grand Tichu stays, since that says something of their cards."""
        if view.phase != "exchange":
            return view
        log = tuple(event for event in view.log if not isinstance(event, Ready))
        waiting = tuple(seat for seat in view.waiting if seat == view.seat)
        counts = tuple(len(view.hand) if seat == view.seat else 14 for seat in range(4))
        return replace(view, log=log, waiting=waiting, counts=counts)

    def show(self, view: TichuView, option: TichuAction | None) -> ShownMove:
        position, action = Position(view), written(option)
        match option:
            case Play():
                play = position.reading(option)
                wish = {"wish": option.wish} if option.wish else {}
                words = "move-play" + "-phoenix" * bool(play.phoenix) + "-wish" * bool(wish)
                name = Phrase(words, described(play) | wish)
                return ShownMove(action, name, play.cards, ())
            case Exchange():
                # From left to right as the players sit, and as the table's slots are.
                return ShownMove(action, Phrase("move-exchange"), option.cards[::-1], position.others[::-1])
            case Gift():
                return ShownMove(action, Phrase("move-gift", {"seat": option.to}), (), ())
            case None:
                may_bomb = view.top and view.seat not in view.waiting and bombs(view.hand, view.top)
                return ShownMove(action, Phrase("move-hold-bomb" if may_bomb else "move-no-call"), (), ())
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
        if view.phase not in ("grand", "exchange"):
            others = Position(view).others
            notes += [Phrase("scene-holds", {"seat": seat, "count": view.counts[seat]}) for seat in others]
        return Scene(caption, view.hand, view.top.cards if view.top else (), tuple(notes))

    def is_a_choice(self, view: TichuView, legal: Sequence[TichuAction], played: TichuAction | None) -> bool:
        """A pass is forced even if the seat could have called first, since the call stays open."""
        if isinstance(played, Pass):
            return any(isinstance(each, Play) for each in legal)
        return len(legal) > 1 or view.seat not in view.waiting

    def held_back(self, state: AnyState, seat: Seat, next_move: Move) -> bool:
        """A bomb, as an opponent's trick is gathered."""
        if not isinstance(next_move.action, Collect):
            return False
        may_bomb = any(isinstance(each, Play) for each in state.legal(seat))
        return may_bomb and (state.view(seat).trick[-1].seat - seat) % 2 == 1

    def posed(self, asked: Fields) -> Posed:
        return pose(asked)

    def position_command(
        self, t: Callable[[str], str], answer: Callable[[Json, bool], None]
    ) -> Callable[..., None]:
        from hanpan.tichu.coach.position_command import make_command

        return make_command(t, answer)

    def result(self, points: Sequence[int], seat: Seat) -> int:
        return points[seat % 2] - points[1 - seat % 2]

    def outcome(self, state: AnyState, seat: Seat) -> float:
        return self.result(state.view(seat).totals, seat)
