"""One decision of Tichu, for the analysis."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Final

from hanpan.coach.adviser import Adviser, Column, Contrast
from hanpan.coach.findings import Phrase, Reason, Unseen, UnseenCards
from hanpan.core.trials import BATCH, Batch
from hanpan.tichu import (
    MAHJONG,
    CallGrand,
    CallTichu,
    Exchange,
    NoGrand,
    Pass,
    Play,
    TichuAction,
    TichuView,
    readings,
)
from hanpan.tichu.bots.analysis import Option, Outcome
from hanpan.tichu.bots.convert import to_bits
from hanpan.tichu.bots.expert import RIVALS, SPREAD, cards_to_play
from hanpan.tichu.bots.kernel.round import Rounds
from hanpan.tichu.coach import alternatives, endings, reasons
from hanpan.tichu.coach.mistakes import mistake_kind
from hanpan.tichu.coach.plan import plan
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.moves import bombs

EXCHANGES: Final = 8
# Work is counted in cards still to be played, summed over all rollouts.
SEARCH_WORK: Final = 32_000
STEP_WORK: Final = 6_000
MOST_WORK: Final = 20_480  # for one move, with 40 cards counted at most
_UNSEEN_BATCHES: Final = 12
_UNSOLVED_DOUBT: Final = 40.0
"""In points: where two seats are left and there are too many lines to try, the bots play just one."""
_WISHED_PLAYS: Final = 2
"""So many plays of the Mah Jong, the likeliest, are listed with every wish."""
_RASH: Final = 0.1
"""No call is advised whose chance is this far below the one that pays, since a few worlds can flatter it."""


class TichuAdviser(Adviser):
    least_loss, least_gain, precision, graphed = 15.0, 25.0, 10.0, "points"

    def __init__(self, view: TichuView, legal: Sequence[TichuAction]) -> None:
        super().__init__(view, legal)
        self._at = Position(view)
        self._analysis = self._at.analysis
        self._asked = view.seat in view.waiting
        self._worlds: dict[int, Rounds] = {}
        batch = BATCH * cards_to_play(view)
        self.search_work, self.step_work = SEARCH_WORK // batch, max(4, STEP_WORK // batch)
        self.most = MOST_WORK // min(batch, BATCH * 40)
        self.spread, self._exact = SPREAD, cache(self._analysis.exact_outcome)
        self._is_solved = False
        if self._analysis.knows_all_hands:  # There is only one world.
            self._is_solved = all(self._exact(move) for move in self.moves if move != CallTichu())
            self.spread, self.doubt, self.most = 0.0, 0.0 if self._is_solved else _UNSOLVED_DOUBT, 1

    # The moves

    def by_liking(self) -> list[Option]:
        """A move that goes out comes before all, so that waiting is advised only where it clearly gains."""
        analysis, calls = self._analysis, [call for call in (CallGrand(), CallTichu()) if call in self.legal]
        if self.view.phase == "exchange" and self._asked:
            first, *others = (option for option, _ in analysis.preferences(EXCHANGES))
            return [first, *others[:2], *alternatives.other_exchanges(self._at, first), *others, *calls]
        if not self._asked and len(self.legal) == len(calls):
            return [None, *calls]
        liked = [analysis.best(), *(option for option, _ in analysis.preferences(len(self.legal) + 1))]
        legal = {self.move_key(option) for option in self.legal} | (set() if self._asked else {None})
        liked = [option for option in liked if self.move_key(option) in legal]
        plain = [each for each in self.legal if not isinstance(each, Play) or each.wish is None]
        unliked = [
            each for each in plain if not any(alternatives.same_cards(each, option) for option in liked)
        ]
        wishing = [each for each in liked if isinstance(each, Play) and MAHJONG in each.cards]
        wished = list(dict.fromkeys(map(self._key_of_cards, wishing)))[:_WISHED_PLAYS]
        wishes = [
            each
            for each in self.legal
            if isinstance(each, Play) and each.wish and self._key_of_cards(each) in wished
        ]
        return [
            *self._ways_out[:1],
            *liked[:2],
            *calls,
            *liked,
            *unliked,
            *wishes,
            *plain,
            *[None] * (not self._asked),
        ]

    def searched(self) -> list[Option]:
        return self._sensible[: 3 if self.view.phase == "exchange" else 2 * RIVALS]

    @cached_property
    def _sensible(self) -> list[Option]:
        is_rash = self._analysis.first_chance < self._analysis.call_bar - _RASH
        return [each for each in self.moves if not (is_rash and isinstance(each, CallGrand | CallTichu))]

    def move_key(self, option: Option) -> Hashable:
        """Suits matter only to a bomb."""
        if not isinstance(option, Play | Exchange):
            return option
        left = len(bombs(self._at.after(option)))
        if isinstance(option, Exchange):
            return left, tuple(card.rank for card in option.cards)
        play = self._at.reading(option)
        return left, play.kind, play.rank, tuple(sorted(card.rank for card in play.cards)), option.wish

    def _key_of_cards(self, play: Play) -> Hashable:
        return self.move_key(replace(play, wish=None))

    def made_of(self, cards: Sequence[str]) -> list[Option]:
        chosen = [card for card in self.view.hand if card in cards]
        if not chosen or len(chosen) != len(cards):
            return []
        if not any(alternatives.same_cards(each, Play(tuple(chosen))) for each in self.legal):
            return []
        top = self.view.top
        meant = [
            Play(each.cards, each.phoenix) for each in readings(chosen, top) if not top or each.beats(top)
        ]
        keys = list(map(self.move_key, meant))
        listed = (each for each in self.moves if isinstance(each, Play))
        return [*(each for each in listed if self._key_of_cards(each) in keys), *meant]

    def natural(self, move: Option) -> list[Option]:
        moves = self._sensible if isinstance(move, Play | Pass) else self.moves
        found = alternatives.natural(self._at, move, moves, self.obvious())
        return [each for each in found if self.listed(each) in self.moves]  # So the board has it too.

    def obvious(self) -> list[Option]:
        """`casual`'s move. Few would think of its exchange, so there it is the network's."""
        if self.view.phase == "exchange" or not self._asked:
            return self.moves[:1] if self._asked else [None]
        return [NoGrand() if self.view.phase == "grand" else alternatives.casual_move(self._at, self.legal)]

    def without_call(self, move: Option) -> Option:
        if not isinstance(move, CallGrand | CallTichu):
            return move
        return self.listed(self._analysis.preferences(1)[0][0]) if self._asked else None

    def must_mention(self, move: Option) -> list[Option]:
        ways_out = list(map(self.listed, self._ways_out))
        return [] if move in ways_out or isinstance(move, CallTichu) else ways_out

    @cached_property
    def _ways_out(self) -> list[Option]:
        return alternatives.ways_out(self._at, self.legal) if self.view.phase in ("play", "collect") else []

    # The numbers

    def play_out(self, option: Option, number: int) -> Batch:
        if option is None and self.view.phase == "exchange":  # The worlds make the exchange anew.
            option = Exchange(self.view.given)
        exact: Outcome | None = self._exact(option) if self._is_solved and option != CallTichu() else None
        return endings.measured(
            [exact] * BATCH if exact else self._analysis.roll_out(option, self._dealt(number))
        )

    def _dealt(self, number: int) -> Rounds:
        if number not in self._worlds:
            self._worlds[number] = self._analysis.worlds(BATCH, self.seed(number))
        return self._worlds[number]

    def columns(self) -> list[Column]:
        return endings.columns(self._at)

    def forecast(self, figure: float) -> float:
        team, totals = self._at.seat % 2, self._at.view.totals
        return totals[team] - totals[1 - team] + figure

    def unseen(self) -> Unseen:
        at, rows = self._at, []
        seats = tuple(seat for seat in at.others if at.view.counts[seat])
        worlds = [tuple(world.hands) for number in range(_UNSEEN_BATCHES) for world in self._dealt(number)]
        for rank in sorted({card.rank for card in at.unseen}, reverse=True):
            cards = tuple(card for card in at.unseen if card.rank == rank)
            bits = to_bits(cards)
            times = (sum(bool(hands[(seat - at.seat) % 4] & bits) for hands in worlds) for seat in seats)
            rows.append(UnseenCards(cards, tuple(round(each / len(worlds), 2) for each in times)))
        return Unseen(seats, tuple(rows))

    # What is said

    def reason(self, contrast: Contrast) -> Reason:
        return reasons.reason_for(self._at, contrast)

    def why_alone(self, option: Option) -> Phrase:
        return reasons.why_alone(self._at, option, is_forced=len(self.moves) == 1)

    def groups(self, option: Option) -> tuple[tuple[str, ...], ...]:
        left = self._at.after(option) if isinstance(option, Exchange) else self.view.hand
        return tuple(play.cards for play in plan(left))

    def mistake_kind(self, played: Option, better: Option) -> str:
        return mistake_kind(self._at, played, better)
