"""What one seat knows."""

from dataclasses import dataclass

from hanpan.core.game import Seat
from hanpan.tichu.rules.cards import Card
from hanpan.tichu.rules.combinations import Combination
from hanpan.tichu.rules.events import Played, TichuEvent
from hanpan.tichu.rules.options import TichuOptions
from hanpan.tichu.rules.round import Phase
from hanpan.tichu.rules.scoring import Pair, RoundResult


@dataclass(frozen=True, slots=True)
class TichuView(TichuOptions):
    """Tuples of four are by seat. Between rounds it still shows the round that has ended."""

    seat: Seat | None
    phase: Phase
    waiting: tuple[Seat, ...]
    hand: tuple[Card, ...]
    given: tuple[Card, ...]
    """To the next seat, the partner and the previous seat."""
    received: tuple[Card, ...]
    """From the same three, once all four have given."""
    counts: tuple[int, ...]
    calls: tuple[int, ...]
    """Each seat's stake: 0, 100 or 200."""
    trick: tuple[Played, ...]
    trick_points: int
    passed: tuple[Seat, ...]
    """Who has passed since the top play."""
    wish: int | None
    taken: tuple[tuple[Card, ...], ...]
    """The cards in each seat's tricks."""
    taken_points: tuple[int, ...]
    out: tuple[Seat, ...]
    log: tuple[TichuEvent, ...]
    """The round so far."""
    rounds: tuple[RoundResult, ...]
    totals: Pair
    winners: tuple[Seat, ...]
    """All four after a draw."""

    @property
    def top(self) -> Combination | None:
        return self.trick[-1].combination if self.trick else None

    @property
    def played(self) -> tuple[Card, ...]:
        """Every card played in this round. Those from before a prepared position come first."""
        logged = [card for event in self.log if isinstance(event, Played) for card in event.combination.cards]
        seen = set(logged)
        return (*(card for cards in self.taken for card in cards if card not in seen), *logged)
