"""The lines of a BrettspielWelt log, understood one by one. Seat numbers say who moves, not names."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hanpan.core.refusal import Unreadable, quote, refuse
from hanpan.core.text import check_strays, numbered_lines
from hanpan.tichu.rules.cards import DECK, DOG, DRAGON, MAHJONG, PHOENIX, Card

FIRST_EIGHT, ALL_FOURTEEN, GIVING, PLAYING = "Gr.Tichukarten", "Startkarten", "Schupfen", "Rundenverlauf"

_RANKS = {str(rank): rank for rank in range(2, 11)} | {"B": 11, "D": 12, "K": 13, "A": 14}
_CARDS = {"MA": MAHJONG, "HU": DOG, "PH": PHOENIX, "DR": DRAGON} | {
    card.suit.upper() + name: card for card in DECK for name, rank in _RANKS.items() if card.rank == rank
}
_LONGEST_LINE = 1000
_SEAT = r"\((?P<seat>[0-3])\)"
_PATTERNS = {
    kind: re.compile(pattern, re.IGNORECASE)
    for kind, pattern in {
        "section": r"[-–— ]*(?P<rest>Gr\. ?Tichukarten|Startkarten|Schupfen|Rundenverlauf)[-–— :]*",
        "grand": rf"Gro(?:ss|ß)es Tichu ?: ?{_SEAT}.*",
        "tichu": rf"Tichu ?: ?{_SEAT}.*",
        "gift": rf"Drache an ?: ?{_SEAT}.*",
        "wish": r"Wunsch ?: ?(?P<rest>[2-9BDKA]|10)",
        "result": r"Ergebnis ?: ?(?P<rest>-?\d{1,5} ?- ?-?\d{1,5})",
        "bombs": r"BOMBE ?:.*",
        "give": rf"{_SEAT}(?P<name>.*?) gibt ?:(?P<rest>.*)",
        "pass": rf"{_SEAT}(?P<name>.*) passt\.?",
    }.items()
}
_LOOKS_LIKE_LOG = re.compile(
    r"\(\d|(Gro(ss|ß)es Tichu|Tichu|Drache an) ?: ?(\(|$)|(Wunsch|Ergebnis) ?:", re.IGNORECASE
)
_ROUND_START = re.compile(r"(?<!-)(?=-{3,}Gr\.Tichukarten)", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    kind: Literal[
        "section", "hand", "grand", "tichu", "give", "bombs", "play", "pass", "wish", "gift", "result"
    ]
    seat: int = 0
    cards: tuple[Card, ...] = ()
    numbers: tuple[int, ...] = ()
    text: str = ""
    """A section's title, or the name in front of a hand or a move."""


class RawLine(NamedTuple):
    number: int
    text: str
    unfinished: bool
    """No line end follows it, so it may have been cut."""


def raw_lines(text: str) -> Iterator[RawLine]:
    if not re.search("tichukarten", text, re.IGNORECASE):
        raise Unreadable(refuse("no_game_in_file"), 1)
    last, strays = text.count("\n") + 1, 0
    for number, line in numbered_lines(text):
        if len(line) > _LONGEST_LINE:
            raise Unreadable(refuse("text_too_long", limit=_LONGEST_LINE), number)
        line = " ".join(unicodedata.normalize("NFKC", line).replace("−", "-").split())
        strays += is_marker(line)
        check_strays(strays, number)
        # Files that were joined can leave a round's start on the last line of the game before.
        *before, final = (part.strip() for part in _ROUND_START.split(line) if part)
        yield from (RawLine(number, part, True) for part in before)
        yield RawLine(number, final, number == last)


def starts_round(text: str) -> bool:
    return bool(_PATTERNS["section"].fullmatch(text)) and "tichukarten" in text.lower()


def is_marker(text: str) -> bool:
    """A title, or something like `--END GAME--`."""
    return not _LOOKS_LIKE_LOG.match(text) and not any(
        pattern.fullmatch(text) for pattern in _PATTERNS.values()
    )


def read_line(number: int, text: str, section: str) -> Line:
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            parts = found.groupdict()
            line = _keyword_line(number, kind, int(parts.get("seat", 0)), parts.get("rest", ""))
            return line._replace(text=parts["name"].strip()) if "name" in parts else line
    if found := re.fullmatch(rf"{_SEAT}(?P<rest>.*)", text):
        seat, rest = int(found["seat"]), found["rest"]
        if section in (FIRST_EIGHT, ALL_FOURTEEN):
            return _hand(number, seat, rest, 8 if section == FIRST_EIGHT else 14)
        name, colon, cards = rest.rpartition(":")
        if colon and cards:
            return Line(number, "play", seat, tuple(map(_card, cards.split())), text=name.strip())
    raise Unreadable(refuse("log_line", text=quote(text)))


def _keyword_line(number: int, kind: str, seat: int, rest: str) -> Line:
    match kind:
        case "section":
            titles = (FIRST_EIGHT, ALL_FOURTEEN, GIVING, PLAYING)
            return Line(
                number,
                "section",
                text=next(title for title in titles if title[:2].lower() == rest[:2].lower()),
            )
        case "wish":
            return Line(number, "wish", numbers=(_RANKS[rest.upper()],))
        case "result":
            first, second = re.split(r"(?<=\d)-", rest.replace(" ", ""))
            return Line(number, "result", numbers=(int(first), int(second)))
        case "give":
            words = re.findall(r": ?([^\s:-]+) ?(?:-|$)", rest)
            if len(words) > 3:  # a name has a colon and a dash in it
                words = re.findall(r": (\S+)(?: -(?: |$)|$)", rest)
            if len(words) != 3:
                raise Unreadable(refuse("log_line", text=quote(rest)))
            return Line(number, "give", seat, tuple(map(_card, words)))
        case "grand" | "tichu" | "gift" | "bombs" | "pass":
            return Line(number, kind, seat)
    raise AssertionError(kind)


def _hand(number: int, seat: int, rest: str, size: int) -> Line:
    """A name, which may be empty, have spaces or look like a card, and then the cards."""
    name, *cards = rest.rsplit(" ", size)
    return Line(number, "hand", seat, tuple(map(_card, cards)), text=name.strip())


def ends_like_a_card(name: str) -> bool:
    """Whether the name in front of a hand could be a shorter name, and one card too many."""
    return " " in name and name.rpartition(" ")[2].upper() in _CARDS


def _card(word: str) -> Card:
    if word.upper() not in _CARDS:
        raise Unreadable(refuse("log_card", text=quote(word)))
    return _CARDS[word.upper()]
