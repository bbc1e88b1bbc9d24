"""The deals in which the first bot fared worst, against what its rivals made of the same cards."""

from typing import Final, NamedTuple

from hanpan.bots.arena.deals import DealResult

NAMED: Final = 5


class BadDeal(NamedTuple):
    lead: float
    """In points a game, over the deal's games. It is below 0."""
    number: int
    rotation: int
    """That of its worst game, and so also a seat that the bot had in it."""
    record: str | None


class WorstDeals:
    def __init__(self) -> None:
        self.deals: list[BadDeal] = []
        """The worst first."""

    def add(self, result: DealResult) -> None:
        lead, rotation = sum(result.leads) / len(result.leads), result.leads.index(min(result.leads))
        if lead < 0:
            deal = BadDeal(
                lead, result.number, rotation, result.records[rotation] if result.records else None
            )
            self.deals = sorted([*self.deals, deal])[:NAMED]
