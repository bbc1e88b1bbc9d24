"""The Tichu network's opinion of one decision."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, islice
from random import Random
from typing import Final

from hanpan.coach.adviser import Adviser, Trials
from hanpan.coach.findings import Phrase, reason
from hanpan.core.samples import mean
from hanpan.tichu import (
    CallGrand,
    CallTichu,
    Exchange,
    Gift,
    NoGrand,
    Pass,
    Play,
    TichuAction,
    TichuView,
)
from hanpan.tichu.bots.analysis import Option, Outcome
from hanpan.tichu.bots.casual import Casual
from hanpan.tichu.bots.expert import Expert
from hanpan.tichu.coach import alternatives, odds, other_reasons, play_reasons
from hanpan.tichu.coach.mistakes import mistake_kind
from hanpan.tichu.coach.plan import plan
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.moves import bombs

RIVALS: Final = 4
GRAPH_WORLDS: Final = 64
QUICK_WORK: Final = 3600
"""Cards still to be played, summed over the worlds in which a hint tries a move."""
EXCHANGE_EFFORT: Final = 0.45
"""An exchange's rollouts take twice as long as a play's, and a hint must come within a second."""
FEW_CARDS: Final = 32
"""With more in the four hands, that many worlds are too noisy to show that two moves are close."""

Call = CallGrand | CallTichu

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
        self._at = Position(view)
        self._analysis = self._at.analysis
        self._asked = view.seat in view.waiting
        self._call = next((call for call in (CallGrand(), CallTichu()) if call in legal), None)
        self._may_play = view.phase != "exchange" and any(isinstance(each, Play) for each in legal)
        self._cards = sum(view.counts) if view.phase not in ("grand", "exchange") else 112
        self.quick_worlds = QUICK_WORK // max(self._cards, 16)
        # Early worlds are slow. But Grand Tichu swings so many points that fewer would miss a rash call.
        self.most_worlds = 512 if self._cards > 44 and view.phase != "grand" else 1024

    # The judgment

    def search(self, rng: Random) -> Option:
        if not self._asked:
            return Expert(rng).choose(self.view) if self._may_play else None
        expert = Expert(rng)
        expert.effort = EXCHANGE_EFFORT if self.view.phase == "exchange" else 1.0
        best = expert.act(self.view, self.legal)
        # Of endings that score the same, the bots may take a long one. A person would rather just go out.
        for out in self._going_out if self._analysis.is_solved and self._at.after(best) else ():
            [[at_once], [later]] = self._analysis.rollouts([out, best], 1, rng.getrandbits(64))
            if at_once.worth >= later.worth:
                return out
        return best

    def better_than(self, played: Option) -> list[Option]:
        best = self.best
        if isinstance(played, Call) and best != played:
            return [self._no_call]
        if isinstance(best, Call) and (played is None or isinstance(played, Pass)):  # the call is still open
            best = self._preferences[0]
        return self.different_from(played, [best])

    def is_first_choice(self, played: Option) -> bool:
        """`strong`'s. A bomb that is held back is rare enough to be searched in any case."""
        return self._asked and not self.different_from(played, [self._analysis.best()])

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

    # What a move is compared with

    def rivals(self, option: Option) -> list[Option]:
        if isinstance(option, Call):
            return [self._no_call]
        if isinstance(option, NoGrand) or (option is None and not self._may_play):
            return [self._call] if self._call else []
        return self.different_from(option, self._preferences)[:RIVALS]

    def obvious(self, played: Option) -> list[Option]:
        if isinstance(played, Exchange):  # of 2,184 exchanges, few players would think of `casual`'s
            return self.different_from(played, self._preferences[:1])
        obvious = Casual(self.rng_for("casual")).act(self.view, self.legal) if self._asked else None
        if isinstance(obvious, Call):
            return []
        return [self._no_call] if isinstance(played, Call) else self.different_from(played, [obvious])

    def alternatives(self, option: Option) -> list[Option]:
        """`casual`'s move if it differs. Otherwise the simplest move, and then the network's next choice."""
        at = self._at
        if isinstance(option, Gift):
            return [Gift((option.to + 2) % 4)]
        if isinstance(option, Call | NoGrand) or not self._asked:
            return [None] if isinstance(option, Play) else self.rivals(option)[:1] or self._bombs
        if isinstance(option, Exchange):
            return [*alternatives.other_exchanges(at, option)[:2]] or self.rivals(option)[:1]
        usual = self.different_from(option, [alternatives.casual_move(at, list(self.legal))])
        is_alike = partial(alternatives.comes_to_the_same, at, option)
        if usual and not self._same_cards(option, usual[0]) and not is_alike(usual[0]):
            return usual
        if at.wish_binds and (forbidden := alternatives.against_the_wish(at)):
            return list(forbidden)
        lowest = alternatives.lowest_play(at)
        found = usual if at.after(option) else []  # it differs in the wish, or in what the Phoenix stands for
        found += [lowest] if lowest and not self._same_cards(lowest, option) else []
        found += [each for each in self.rivals(option) if not self._same_cards(each, option)][:1]
        found += [Pass()] if Pass() in self.legal else []
        return sorted(self.different_from(option, found), key=is_alike)

    def may_be_close(self, option: Option, other: Option) -> bool:
        about_a_call = isinstance(option, Call) or isinstance(other, Call)
        return self._cards <= FEW_CARDS and not about_a_call and not self._at.breaks_the_wish(other)

    def move_key(self, option: Option) -> Hashable:
        """Suits matter only to a bomb."""
        if not isinstance(option, Play | Exchange):
            return option
        left = len(bombs(self._at.after(option)))
        if isinstance(option, Exchange):
            return left, tuple(card.rank for card in option.cards)
        play = self._at.reading(option)
        return left, play.kind, play.rank, tuple(card.rank for card in play.cards), option.wish

    # What is said

    def reasons_over(self, better: Option, worse: Option) -> tuple[Phrase, ...]:
        at = self._at
        if isinstance(better, Exchange) and isinstance(worse, Exchange):
            return tuple(islice(other_reasons.exchange_over(at, better, worse), 2))
        why = tuple(islice(self._contrasts(better, worse), 1))
        if why and "bar" in why[0].params:
            return (*why, *other_reasons.top_cards(at, isinstance(better, Call)))
        if not why or not isinstance(better, Play) or at.breaks_the_wish(worse):
            return why
        if at.wish_binds and at.reading(better).holds(self.view.wish) and not isinstance(worse, Call):
            return (reason("meets-wish", rank=self.view.wish), *why)
        if better.wish and not self._same_cards(better, worse):
            its_wish = worse.wish if isinstance(worse, Play) else None
            return (*why, *islice(other_reasons.wish_over(at, better, its_wish), 1))
        return why

    def _contrasts(self, better: Option, worse: Option) -> Iterator[Phrase]:
        at = self._at
        if isinstance(better, Call):
            return other_reasons.for_calling(*self._percents)
        if isinstance(worse, Call):
            can_wait = better is None and (not self._asked or self.view.phase == "exchange")
            return other_reasons.against_calling(at, *self._percents, can_wait)
        if isinstance(better, Gift):
            return other_reasons.gift_over(at, better)
        if isinstance(better, Play) and isinstance(worse, Play) and at.after(better) == at.after(worse):
            wishes = other_reasons.wish_over(at, better, worse.wish)
            return chain(wishes, play_reasons.contrasts(at, better, worse))
        return play_reasons.contrasts(at, better, worse)

    def why_forced(self, option: Option) -> Phrase:
        if isinstance(option, NoGrand):
            return reason("partner-has-called", seat=self._at.partner)
        return play_reasons.why_forced(self._at, option)

    def odds(self, trials: Trials) -> Phrase | None:
        return odds.greatest_change(self._at, trials)

    def margin(self, trials: Trials) -> Phrase | None:
        return odds.average(trials)

    def plan(self, option: Option) -> tuple[tuple[str, ...], ...]:
        if self.view.phase == "grand":
            return ()
        return tuple(play.cards for play in plan(self._at.after(option)))

    def mistake_kind(self, played: Option, better: Option) -> str:
        return mistake_kind(self._at, played, better)

    @cached_property
    def _preferences(self) -> list[Option]:
        """Out of turn, the network may think of moves that are not on offer."""
        if not self._asked and not self._may_play:
            return [None]
        return [option for option, _ in self._analysis.preferences(2 * RIVALS)]

    @property
    def _going_out(self) -> list[Play]:
        plays = self.legal if self._may_play else ()
        return [each for each in plays if isinstance(each, Play) and not self._at.after(each)][:1]

    @property
    def _bombs(self) -> list[Option]:
        """Out of turn. The network never thinks of one that would hurt the partner."""
        found: list[Option] = [each for each in self.legal if isinstance(each, Play)]
        return found[:1]

    def _same_cards(self, one: Option, other: Option) -> bool:
        if not isinstance(one, Play) or not isinstance(other, Play):
            return False
        return sorted(card.rank for card in one.cards) == sorted(card.rank for card in other.cards)

    @property
    def _percents(self) -> tuple[int, int]:
        """The chance of going out first, and the chance above which a call pays."""
        return round(100 * self._analysis.first_chance), round(100 * self._analysis.call_bar)

    @property
    def _no_call(self) -> Option:
        return NoGrand() if self.view.phase == "grand" else None

    def _without_calling(self) -> Option:
        """The move that stands for not calling, since a seat on its turn must still make one."""
        if self._asked or self.view.phase == "exchange":  # the rollouts of a call make the exchange anew
            return self._analysis.preferences(1)[0][0]
        return None
