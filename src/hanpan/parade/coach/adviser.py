"""One decision of Parade, for the analysis. Its worth, the outlook, is the bots' from 0 to 100."""

from array import array
from collections.abc import Sequence
from functools import cache, cached_property, partial
from random import Random
from typing import Final

from hanpan.coach.adviser import Adviser, Column, Contrast, Option
from hanpan.coach.findings import Phrase, Reason, Unseen, UnseenCards, reason
from hanpan.core.trials import BATCH, Batch
from hanpan.parade import Keep, ParadeView, Play
from hanpan.parade.bots.casual import Casual
from hanpan.parade.bots.convert import knowledge, moves_of, to_codes
from hanpan.parade.bots.expert import Expert
from hanpan.parade.bots.kernel import HAND
from hanpan.parade.bots.network import Network
from hanpan.parade.bots.search import SAMPLE_SIZE, Later, follow_move, rate_plays, sample_move, try_moves
from hanpan.parade.bots.weights import shipped_network
from hanpan.parade.bots.worlds import Knowledge
from hanpan.parade.coach.chances import winning_chances
from hanpan.parade.coach.facts import Pair
from hanpan.parade.coach.mistakes import mistake_kind
from hanpan.parade.coach.outcome import Outcome, when_scored
from hanpan.parade.coach.reasons import reason_for

_UNSEEN_WORLDS: Final = 500
_LATER_WORLDS: Final = 1024


class ParadeAdviser(Adviser):
    least_loss, least_gain, precision, worlds_a_sample = 3.0, 6.0, 0.3, 8
    graphed = "wins"
    spread, search_work, step_work, most = 5.0, 40, 24, 32

    def __init__(self, view: ParadeView, legal: Sequence[Play | Keep]) -> None:
        super().__init__(view, legal)
        self._outcome, self.later = cache(partial(Outcome, view)), cache(self._follow)

    def by_liking(self) -> list[Option]:
        """The network rates no last turn, so there the cheapest comes first."""
        if self.view.phase == "keep" or self.view.last_turns is not None:
            return self._cheapest_first
        ratings = array("d", [0] * HAND)
        rate_plays(self._network, self._known(0), ratings)
        return sorted(self._cheapest_first, key=lambda move: -ratings[moves_of(self.view).index(move)])

    def move_key(self, option: Option) -> frozenset[str]:
        return frozenset([option.card] if isinstance(option, Play) else option.cards)

    def made_of(self, cards: Sequence[str]) -> list[Option]:
        return [move for move in self.moves if self.move_key(move) == frozenset(cards)]

    def natural(self, move: Option) -> list[Option]:
        outcome = self._outcome(move)
        others = [each for each in self._cheapest_first if each != move]
        return [each for each in others if not outcome.comes_to_the_same(self._outcome(each))] or others

    def obvious(self) -> list[Option]:
        return self._cheapest_first[:1]

    @cached_property
    def _cheapest_first(self) -> list[Option]:
        """For a player who looks one move ahead."""
        left, found = moves_of(self.view), []
        while left:
            found.append(Casual(Random(0)).act(self.view, left))
            left.remove(found[-1])
        return found

    def play_out(self, option: Option, number: int) -> Batch:
        means, move = array("d", [0] * SAMPLE_SIZE * BATCH), moves_of(self.view).index(option)
        sample_move(self._network, self._known(number), move, self.worlds_a_sample, Expert.turns_ahead, means)
        worth, own, rivals = (means[at::SAMPLE_SIZE] for at in range(SAMPLE_SIZE))
        return {
            "worth": [100 * each for each in worth],
            "wins": winning_chances(self._outcome(option), worth),
            "own": own,
            "rivals": rivals,
        }

    def _follow(self, option: Option) -> Later:
        later, move = Later(), moves_of(self.view).index(option)
        follow_move(self._network, self._known(0), move, _LATER_WORLDS, Expert.turns_ahead, later)
        return later

    def _known(self, number: int) -> Knowledge:
        known = Knowledge.from_buffer_copy(self._knowledge)
        known.position.random = self.seed(number)
        return known

    @cached_property
    def _knowledge(self) -> Knowledge:
        return knowledge(self.view, 0)

    @property
    def _network(self) -> Network:
        return shipped_network(self.view.players, self.view.two_player_lead)

    def columns(self) -> list[Column]:
        when = when_scored(self.view)
        scores = (Column(each, Phrase(f"heading-{each}-{when}"), False) for each in ("own", "rivals"))
        return [Column("wins", Phrase("heading-wins")), *scores]

    def forecast(self, figure: float) -> float:
        return 100 * figure

    def unseen(self) -> Unseen:
        """By colour. Trying no move in one world leaves that world in `known`."""
        view, known, worlds = self.view, self._known(0), []
        seats = tuple((view.seat + step) % view.players for step in range(1, view.players))
        for _ in range(_UNSEEN_WORLDS):
            try_moves(self._network, known, array("q"), 1, 0, array("d"))
            worlds.append([set(known.world.hands[seat][: view.counts[seat]]) for seat in seats])
        unseen, rows = self._outcome(self.moves[0]).unseen, []
        for colour in dict.fromkeys(card.colour for card in unseen):
            cards = tuple(card for card in unseen if card.colour == colour)
            codes = set(to_codes(cards))
            times = (sum(bool(hands[place] & codes) for hands in worlds) for place in range(len(seats)))
            rows.append(UnseenCards(cards, tuple(round(each / len(worlds), 2) for each in times)))
        return Unseen(seats, tuple(rows))

    def reason(self, contrast: Contrast) -> Reason:
        move, other = contrast.move, contrast.other
        pair = Pair(self._outcome(move), self._outcome(other), self.later(move), self.later(other))
        return reason_for(pair, contrast)

    def why_alone(self, option: Option) -> Phrase:
        return reason("only-move")

    def mistake_kind(self, played: Option, better: Option) -> str:
        return mistake_kind(self._outcome(played), self._outcome(better))
