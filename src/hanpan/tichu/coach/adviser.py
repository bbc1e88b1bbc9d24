"""The Tichu network's opinion of one decision."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Final

from hanpan.coach.adviser import Adviser, Trials
from hanpan.coach.findings import Phrase, reason
from hanpan.core.samples import mean
from hanpan.tichu import MAHJONG, CallGrand, CallTichu, Exchange, Gift, NoGrand, Play, TichuAction, TichuView
from hanpan.tichu.bots.analysis import Analysis, Option, Outcome
from hanpan.tichu.bots.levels import BOTS
from hanpan.tichu.coach import odds, other_reasons, play_reasons
from hanpan.tichu.coach.mistakes import mistake_kind
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.moves import bombs

RIVALS: Final = 4
LEAST_LIKING: Final = 0.01
"""A move is not tried if the network likes it less than this share of its liking for the move played."""
NEAR_A_CALL: Final = 0.1
"""A call is tried if the chance of going out first is no further than this below the bar."""
GRAPH_WORLDS: Final = 96

_MEASURES: Final[dict[str, Callable[[Outcome], float]]] = {
    "worth": lambda outcome: outcome.worth,
    "points": lambda outcome: outcome.points,
    "first-0": lambda outcome: outcome.first_out == 0,
    "first-1": lambda outcome: outcome.first_out == 1,
    "first-2": lambda outcome: outcome.first_out == 2,
    "first-3": lambda outcome: outcome.first_out == 3,
    "our-double": lambda outcome: outcome.double > 0,
    "their-double": lambda outcome: outcome.double < 0,
}


class TichuAdviser(Adviser):
    least_loss = 15.0
    least_gain = 25.0

    def __init__(self, view: TichuView, legal: Sequence[TichuAction]) -> None:
        super().__init__(view, legal)
        self._at, self._analysis = Position(view), Analysis(view)
        self._asked = view.seat in view.waiting
        self._call = next((call for call in (CallGrand(), CallTichu()) if call in legal), None)

    def best(self) -> Option:
        return self._choice_of("expert")

    def rivals(self, option: Option) -> list[Option]:
        if isinstance(option, CallGrand | CallTichu):
            return [self._no_call]
        liked = {self.move_key(each): liking for each, liking in self._preferences}
        least = LEAST_LIKING * liked.get(self.move_key(option), 0)
        rivals = self.different_from(option, [each for each, liking in self._preferences if liking > least])
        rivals = rivals[:RIVALS]
        if isinstance(option, Play) and MAHJONG in option.cards:
            wishes = [play for play, _ in self._analysis.wishes(option)[:2]]
            rivals += [play for play in self.different_from(option, wishes) if play not in rivals]
        if isinstance(option, Play | NoGrand) and self._call_is_near():
            rivals.append(self._call)
        return rivals

    def obvious(self, played: Option) -> list[Option]:
        if isinstance(played, Exchange):  # of 2,184 exchanges, few players would think of `casual`'s
            return self.different_from(played, [self._preferences[0][0]])
        obvious = self._choice_of("casual") if self._asked else None
        if isinstance(obvious, CallGrand | CallTichu):
            return []
        if isinstance(played, CallGrand | CallTichu):
            return [self._no_call]
        return self.different_from(played, [obvious])

    def try_out(self, options: Sequence[Option], worlds: int) -> Trials:
        moves = [self._without_calling() if option is None else option for option in options]
        found = self._analysis.rollouts(moves, worlds, self.rng.getrandbits(64))
        return Trials(
            {name: [list(map(measure, row)) for row in found] for name, measure in _MEASURES.items()}
        )

    def expected(self, option: Option) -> float:
        team, totals = self._at.seat % 2, self._at.view.totals
        return totals[team] - totals[1 - team] + mean(self.try_out([option], GRAPH_WORLDS)["points"][0])

    def first_chance(self) -> int | None:
        """Only on the seat's turn: that is where the network has learned it."""
        return self._percents[0] if self._call and self._asked else None

    def reasons_for(self, option: Option) -> tuple[tuple[Phrase, ...], list[Option]]:
        at = self._at
        if isinstance(option, Exchange):
            return (other_reasons.for_exchange(at, option),), []
        if isinstance(option, Gift):
            return (other_reasons.for_gift(at, option),), []
        if isinstance(option, CallGrand | CallTichu):
            return (other_reasons.for_calling(*self._percents) or self._plain_chance(),), []
        can_play = at.view.phase in ("play", "collect") and any(isinstance(each, Play) for each in self.legal)
        if option is None and not can_play:
            return (other_reasons.for_waiting(at),), []
        if isinstance(option, NoGrand):
            return (other_reasons.against_calling(at, *self._percents) or self._plain_chance(),), []
        wish: tuple[Phrase, ...] = ()
        if isinstance(option, Play) and MAHJONG in option.cards:
            wish = (other_reasons.for_wish(at, option),)
        for other in self.different_from(option, [each for each, _ in self._preferences] + self._going_out()):
            if why := play_reasons.contrast(at, option, other):
                return (why, *wish), [other]
        return (play_reasons.plain_fact(at, option, can_play), *wish), []

    def reasons_over(self, better: Option, worse: Option, trials: Trials) -> tuple[Phrase, ...]:
        why = self._contrast(better, worse)
        about_a_call = any(isinstance(option, CallGrand | CallTichu) for option in (better, worse))
        if why and about_a_call:
            return (why,)
        change = odds.greatest_change(self._at, trials)
        return tuple(filter(None, (why, change))) or (odds.average(trials),)

    def mistake_kind(self, played: Option, better: Option) -> str:
        return mistake_kind(self._at, played, better)

    def _contrast(self, better: Option, worse: Option) -> Phrase | None:
        at = self._at
        if isinstance(better, CallGrand | CallTichu):
            return other_reasons.for_calling(*self._percents)
        if isinstance(worse, CallGrand | CallTichu):
            return other_reasons.against_calling(at, *self._percents)
        if isinstance(better, Exchange) and isinstance(worse, Exchange):
            return other_reasons.exchange_over(at, better, worse)
        if isinstance(better, Gift):
            return other_reasons.gift_over(at, better)
        if isinstance(better, Play) and isinstance(worse, Play) and at.after(better) == at.after(worse):
            return other_reasons.wish_over(at, better, worse)
        return play_reasons.contrast(at, better, worse)

    def _choice_of(self, level: str) -> Option:
        bot = BOTS[level](self.rng)
        choice: Option = (bot.act if self._asked else bot.interrupt)(self.view, self.legal)
        return choice

    @cached_property
    def _preferences(self) -> list[tuple[Option, float]]:
        """Out of turn, the network may think of moves that are not on offer."""
        found = self._analysis.preferences(2 * RIVALS)
        if self._asked or any(isinstance(each, Play) for each in self.legal):
            return found
        return [(None, 1.0)]

    def _going_out(self) -> list[Option]:
        """The network does not consider going out ahead of a partner's call, but a person does."""
        return [each for each in self.legal if isinstance(each, Play) and not self._at.after(each)]

    @property
    def _percents(self) -> tuple[int, int]:
        """The chance of going out first, and the chance above which a call pays."""
        return round(100 * self._analysis.first_chance), round(100 * self._analysis.call_bar)

    def _plain_chance(self) -> Phrase:
        return reason("first-chance", chance=self._percents[0])

    def _call_is_near(self) -> bool:
        if self._call is None or self._at.calling(self._at.partner):
            return False
        return self._analysis.first_chance > self._analysis.call_bar - NEAR_A_CALL

    @property
    def _no_call(self) -> Option:
        return NoGrand() if self.view.phase == "grand" else None

    def _without_calling(self) -> Option:
        """The move that stands for not calling, since a seat on its turn must still make one."""
        if self._asked:
            return self._preferences[0][0]
        return Exchange(self.view.given) if self.view.phase == "exchange" else None

    def move_key(self, option: Option) -> Hashable:
        """Suits matter only to a bomb."""
        if not isinstance(option, Play | Exchange):
            return option
        left = len(bombs(self._at.after(option)))
        if isinstance(option, Exchange):
            return left, tuple(card.rank for card in option.cards)
        play = self._at.reading(option)
        return left, play.kind, play.rank, tuple(card.rank for card in play.cards), option.wish
