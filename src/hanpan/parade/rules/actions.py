"""Everything that a seat or the dealer can do."""

from dataclasses import dataclass, field
from typing import Literal

from hanpan.core.card import check_cards, check_hands, tidy
from hanpan.core.fields import Fields, check_number
from hanpan.core.game import Seat
from hanpan.core.refusal import Refusal, Unreadable, quote, refuse
from hanpan.parade.rules.cards import DECK, Card


@dataclass(frozen=True, slots=True)
class Deal:
    """The dealer's. The line is given front first, and the pile top first."""

    hands: tuple[tuple[Card, ...], ...]
    line: tuple[Card, ...]
    pile: tuple[Card, ...]
    first: Seat
    do: Literal["deal"] = field(default="deal", init=False, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class PreparedDeal(Deal):
    """The dealer's: the game begins at this position. Cards that it does not name are out of the game."""

    collections: tuple[tuple[Card, ...], ...]
    last_turns: int | None = None
    """In the last round, how many turns are still to be played. With 0, everybody keeps two."""


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    do: Literal["play"] = field(default="play", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Keep:
    """The two cards of the last four that join the seat's collection."""

    cards: tuple[Card, ...]
    do: Literal["keep"] = field(default="keep", init=False, repr=False)


ParadeAction = Deal | Play | Keep

_DECK = frozenset(DECK)


def check_form(action: ParadeAction) -> Refusal | None:
    """Why an action that a program made is none in any position: a field holds the wrong kind of value."""
    if isinstance(action, Play):
        return check_cards("card", (action.card,), _DECK)
    if isinstance(action, Keep):
        return check_cards("cards", action.cards, _DECK)
    if check_hands(action.hands, _DECK) or check_hands((action.line, action.pile), _DECK):
        return refuse("bad_parade_deal")
    return check_number("first", action.first)


def read_action(fields: Fields) -> ParadeAction:
    def cards(name: str) -> tuple[Card, ...]:
        return tuple(map(Card, fields.many(name, str)))

    def rows(name: str) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(map(Card, row)) for row in fields.rows(name))

    match do := tidy(fields.get("do", str)):
        case "deal":
            dealt = rows("hands"), cards("line"), cards("pile"), fields.get("first", int)
            if "collections" not in fields:
                return Deal(*dealt)
            last_turns = fields.maybe("last_turns", int)
            return PreparedDeal(*dealt, collections=rows("collections"), last_turns=last_turns)
        case "play":
            return Play(Card(fields.get("card", str)))
        case "keep":
            return Keep(cards("cards"))
    raise Unreadable(refuse("unknown_action", name=quote(do)))
