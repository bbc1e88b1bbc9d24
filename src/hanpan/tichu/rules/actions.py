"""Everything that a seat or the dealer can do."""

from dataclasses import dataclass, field
from typing import Any, Literal

from hanpan.core.card import check_cards, tidy
from hanpan.core.fields import Fields, check_number
from hanpan.core.game import Seat
from hanpan.core.refusal import Refusal, Unreadable, quote, refuse
from hanpan.tichu.rules.cards import DECK, Card
from hanpan.tichu.rules.notation import read_cards


@dataclass(frozen=True, slots=True)
class Deal:
    """The dealer's. Each hand is 14 cards, and the first 8 are those seen before Grand Tichu."""

    hands: tuple[tuple[Card, ...], ...]
    do: Literal["deal"] = field(default="deal", init=False, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class PreparedDeal(Deal):
    """The dealer's, in place of a match's first deal: the round begins at this position.

    Once the cards have been exchanged, `hands` has what each seat still holds. Tuples of four are by seat.
    """

    phase: Literal["grand", "exchange", "play", "gift"]
    totals: tuple[int, int] = (0, 0)
    calls: tuple[int, ...] = (0, 0, 0, 0)
    given: tuple[tuple[Card, ...], ...] = ((),) * 4
    received: tuple[tuple[Card, ...], ...] = ((),) * 4
    taken: tuple[tuple[Card, ...], ...] = ((),) * 4
    out: tuple[Seat, ...] = ()
    trick: tuple[tuple[Card, ...], ...] = ()
    by: tuple[Seat, ...] = ()
    """Who made each play of the trick. The seats between the last of them and `turn` have passed."""
    phoenix: int | None = None
    """What it stands for in the trick."""
    wish: int | None = None
    turn: Seat = 0


@dataclass(frozen=True, slots=True)
class CallGrand:
    do: Literal["call_grand"] = field(default="call_grand", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class NoGrand:
    do: Literal["no_grand"] = field(default="no_grand", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class CallTichu:
    do: Literal["call_tichu"] = field(default="call_tichu", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Exchange:
    """The cards for the next seat, the partner and the previous seat, in that order."""

    cards: tuple[Card, ...]
    do: Literal["exchange"] = field(default="exchange", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Play:
    cards: tuple[Card, ...]
    phoenix: int | None = None
    """The rank that the Phoenix stands for in a combination. Unless told, the higher."""
    wish: int | None = None
    """Only with the Mah Jong."""
    do: Literal["play"] = field(default="play", init=False, repr=False)

    @classmethod
    def of(cls, text: str, wish: int | None = None) -> "Play":
        """The play that a person would type as `text`, such as `"Jr Jg Ar Ag phoenix=J"`."""
        typed = read_cards(text)
        return cls(typed.exact(), typed.phoenix, wish)


@dataclass(frozen=True, slots=True)
class Pass:
    do: Literal["pass"] = field(default="pass", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Collect:
    """The dealer's: nobody bombed after the last pass, so the trick goes to its owner."""

    do: Literal["collect"] = field(default="collect", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Gift:
    """Give the trick that the Dragon won to this opponent."""

    to: Seat
    do: Literal["gift"] = field(default="gift", init=False, repr=False)


TichuAction = Deal | CallGrand | NoGrand | CallTichu | Exchange | Play | Pass | Collect | Gift

_BARE: dict[str, TichuAction] = {
    bare.do: bare for bare in (CallGrand(), NoGrand(), CallTichu(), Pass(), Collect())
}


_DECK = frozenset(DECK)


def check_form(action: TichuAction) -> Refusal | None:
    """Why an action that a program made is none in any position: a field holds the wrong kind of value."""
    if isinstance(action, Play):
        return (
            check_cards("cards", action.cards, _DECK)
            or (None if action.phoenix is None else check_number("phoenix", action.phoenix))
            or (None if action.wish is None else check_number("wish", action.wish))
        )
    if isinstance(action, Exchange):
        return check_cards("cards", action.cards, _DECK)
    if isinstance(action, Gift):
        return check_number("to", action.to)
    return None


def read_action(fields: Fields) -> TichuAction:
    match do := tidy(fields.get("do", str)):
        case "deal":
            return _read_prepared(fields) if "phase" in fields else Deal(_read_rows(fields, "hands"))
        case "exchange":
            return Exchange(tuple(map(Card, fields.many("cards", str))))
        case "play":
            cards = tuple(map(Card, fields.many("cards", str)))
            return Play(cards, fields.maybe("phoenix", int), fields.maybe("wish", int))
        case "gift":
            return Gift(fields.get("to", int))
        case _ if do in _BARE:
            return _BARE[do]
    raise Unreadable(refuse("unknown_action", name=quote(do)))


def _read_rows(fields: Fields, name: str) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(map(Card, row)) for row in fields.rows(name))


def _read_prepared(fields: Fields) -> PreparedDeal:
    values: dict[str, Any] = {
        **{name: _read_rows(fields, name) for name in ("hands", "given", "received", "taken", "trick")},
        **{name: tuple(fields.many(name, int)) for name in ("calls", "out", "by")},
        **{name: fields.maybe(name, int) for name in ("phoenix", "wish")},
        "totals": tuple(fields.many("totals", int, 2)),
        "phase": fields.get("phase", str),
    }
    return PreparedDeal(**values, turn=fields.get("turn", int))
