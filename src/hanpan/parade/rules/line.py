"""What a played card takes from the line. Lines are given front first."""

from collections.abc import Sequence

from hanpan.parade.rules.cards import Card


def safe_count(line: Sequence[Card], played: Card) -> int:
    """How many cards at the end of the line are safe."""
    return min(played.value, len(line))


def leavers(line: Sequence[Card], played: Card) -> list[Card]:
    """The cards that leave the parade when `played` joins its end."""
    exposed = line[: len(line) - safe_count(line, played)]
    return [card for card in exposed if card.colour == played.colour or card.value <= played.value]
