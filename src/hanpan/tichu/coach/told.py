"""What somebody has typed about a position, read but not yet checked. `docs/positions.md` has the fields."""

from collections.abc import Sequence
from dataclasses import dataclass

from hanpan.coach.posed import read_number, read_phase, require_known
from hanpan.core.card import first_repeat
from hanpan.core.fields import Fields
from hanpan.core.game import Seat
from hanpan.core.refusal import IllegalMove, Unreadable, refuse
from hanpan.tichu.referee.judge import is_pass, read_plays, read_wish
from hanpan.tichu.referee.suits import give_suits
from hanpan.tichu.rules.cards import DECK, Card
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.notation import read_cards
from hanpan.tichu.rules.options import HIGHEST_TARGET, TichuOptions
from hanpan.tichu.rules.scoring import Pair

_OF_THE_PLAY = ("trick", "by", "wish", "gone", "given", "received", "counts", "out")
_FIELDS = ("hand", "phase", *_OF_THE_PLAY, "calls", "score", "options")
Cards = tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class Told:
    hand: Cards
    phase: str | None
    trick: tuple[Cards, ...]
    phoenix: int | None
    passes: int
    """How many were typed after the last play."""
    by: Seat | None
    wish: int | None
    gone: Cards
    given: Cards
    received: Cards
    counts: tuple[int | None, ...]
    """By seat."""
    out: tuple[Seat, ...]
    calls: tuple[int, ...] | None
    score: Pair | None
    options: TichuOptions
    lacks_suits: bool

    @property
    def is_of_the_play(self) -> bool:
        """Whether it says something that is known only once the cards have been exchanged."""
        dealt = 8 if self.phase == "grand" else 14
        counted = any(count not in (None, dealt) for count in self.counts[1:])
        return (
            counted
            or self.by is not None
            or any((self.trick, self.wish, self.gone, self.given, self.received, self.out))
        )

    def holder(self, card: Card) -> Seat | None:
        """Who had a card after the exchange, if that was told."""
        return 0 if card in self.received else self.given.index(card) + 1 if card in self.given else None


def read_told(asked: Fields) -> Told:
    require_known(asked, _FIELDS)
    held, plays = read_cards(asked.phrase("hand")).cards, [each for each in read_plays(asked) if each.cards]
    if not held:
        raise Unreadable(refuse("no_hand"))
    if len(held) > 14:
        raise Unreadable(refuse("hand_too_large", limit=14))
    given, received = _typed(asked, "given"), _typed(asked, "received")
    groups = [held, _typed(asked, "gone"), *(play.cards for play in plays)]
    hand, gone, *trick = give_suits(groups, [card for card in received if isinstance(card, Card)], False)
    if repeated := first_repeat(card for cards in (hand, gone, *trick) for card in cards):
        raise Unreadable(refuse("card_twice", card=repeated))
    played = [card for cards in (gone, *trick) for card in cards]
    unseen = [card for card in DECK if card not in (*hand, *played)]
    given_cards = _three(given, [*unseen, *played, *hand])
    not_given = [card for card in (*hand, *played, *unseen) if card not in given_cards]
    received_cards = _three(received, [*not_given, *given_cards])
    if repeated := first_repeat(given_cards + received_cards):
        raise Unreadable(refuse("card_twice", card=repeated))
    texts = asked.phrases("trick") if plays else []
    score = _numbers(asked, "score", -HIGHEST_TARGET, HIGHEST_TARGET, 2)
    return Told(
        hand=hand,
        phase=read_phase(asked, ("grand", "exchange", "play")),
        trick=tuple(trick),
        phoenix=next((play.phoenix for play in plays if play.phoenix), None),
        passes=next((place for place, text in enumerate(reversed(texts)) if not is_pass(text)), 0),
        by=read_number(asked, "by", 0, 3),
        wish=read_wish(asked),
        gone=gone,
        given=given_cards,
        received=received_cards,
        counts=(len(hand), *_counts(asked)),
        out=_numbers(asked, "out", 1, 3),
        calls=tuple(asked.many("calls", int, 4)) if "calls" in asked else None,
        score=(score[0], score[1]) if score else None,
        options=TICHU.start_from(None, asked.get("options", dict, {})).round.options,
        lacks_suits=any(isinstance(card, int) for group in (*groups, given, received) for card in group),
    )


def _typed(asked: Fields, name: str) -> list[Card | int]:
    return read_cards(asked.phrase(name)).cards if name in asked else []


def _three(typed: Sequence[Card | int], likeliest: Sequence[Card]) -> Cards:
    """Cards of the exchange. A rank without a suit is the first of `likeliest` that it can be."""
    if len(typed) not in (0, 3):
        raise IllegalMove(refuse("exchange_three"))
    found: list[Card] = []
    for card in typed:
        free = (each for each in likeliest if each.rank == card and each not in (*typed, *found))
        found.append(card if isinstance(card, Card) else next(free))
    return tuple(found)


def _numbers(asked: Fields, name: str, least: int, most: int, count: int | None = None) -> tuple[int, ...]:
    numbers = asked.many(name, int, count) if name in asked else []
    if not all(least <= number <= most for number in numbers):
        raise Unreadable(refuse("field_range", name=name, least=least, most=most))
    return tuple(numbers)


def _counts(asked: Fields) -> list[int | None]:
    """Any of the three may be left unsaid."""
    counts = asked.get("counts", list, [None] * 3)
    if len(counts) != 3:
        raise Unreadable(refuse("field_length", name="counts", count=3))
    return [read_number(Fields({"counts": count}), "counts", 0, 14) for count in counts]
