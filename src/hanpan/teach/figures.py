"""Examples with cards. Each states its outcome, and is drawn only if the rules agree."""

from typing import Annotated, Literal

from pydantic import Field

from hanpan import parade, tichu
from hanpan.core.fields import Fields
from hanpan.core.words import card_name, say
from hanpan.judge import judge
from hanpan.teach.material import Json, Material, Text, confirm
from hanpan.tichu.rules.cards import card_points

FACE_DOWN = "?"
_CARD = {"tichu": tichu.Card, "parade": parade.Card}


def _named(cards: str, lang: str) -> str:
    return ", ".join(card_name(lang, card) for card in cards.split() if card != FACE_DOWN)


class _Figure(Material):
    label: Text | None = None

    def draw(self, game: str) -> Json:
        """What a page needs to draw it. `verdict` is the answer, if a question is asked about it."""
        return self.model_dump() | self._ruled(game)

    def _ruled(self, game: str) -> Json:
        return {}

    def direction(self, lang: str) -> str:
        """What a host lays on the table to show it, if anything."""
        return ""


class Cards(_Figure):
    show: Literal["cards"]
    cards: str
    points: int | None = None

    def _ruled(self, game: str) -> Json:
        faces = [_CARD[game](card) for card in self.cards.split() if card != FACE_DOWN]
        if self.points is not None:
            confirm(f"The worth of {self.cards}", self.points, card_points(map(tichu.Card, faces)))
        return {"cards": self.cards.split(), "verdict": self.points}

    def direction(self, lang: str) -> str:
        return _named(self.cards, lang)


class Play(_Figure):
    """A Tichu play, or a pass. `ruling` is the kind of combination, `pass`, or the code of the refusal."""

    show: Literal["play"]
    cards: str
    on: str = ""
    hand: str = ""
    wish: int | None = None
    ruling: str

    def _ruled(self, game: str) -> Json:
        trick = [self.on] if self.on else []
        question = Fields(
            {"game": game, "play": self.cards, "trick": trick, "hand": self.hand or None, "wish": self.wish}
        )
        answer = judge(question, "en")
        confirm(f"The play {self.cards}", self.ruling, answer.get("reason") or answer.get("kind", "pass"))
        cards = [] if self.cards == "pass" else tichu.cards(self.cards)
        reading = {tichu.PHOENIX: f"phoenix={answer.get('phoenix', answer.get('rank', ''))}".rstrip("=")}
        return {
            "cards": [reading.get(card, card) for card in cards],
            "on": tichu.cards(self.on),
            "hand": tichu.cards(self.hand),
            "verdict": answer["legal"],
            "reason": Text.of(lambda lang: judge(question, lang)["message"]).model_dump(),
        }

    def direction(self, lang: str) -> str:
        return " → ".join(_named(cards, lang) for cards in (self.on, self.cards) if cards not in ("", "pass"))


class Sum(_Figure):
    """The score of a Tichu round, for seats 0 and 2 and then for seats 1 and 3."""

    show: Literal["sum"]
    card_points: tuple[int, int]
    calls: tuple[int, int, int, int] = (0, 0, 0, 0)
    first: int = 0
    points: tuple[int, int]

    def _ruled(self, game: str) -> Json:
        answer = judge(
            Fields({"game": game, **self.model_dump(include={"card_points", "calls", "first"})}), "en"
        )
        confirm("The score", self.points, answer.get("points") or answer["message"])
        return {"verdict": self.points[0]}


class Line(_Figure):
    """Parade's line, front first, and what `play` takes from it."""

    show: Literal["line"]
    line: str
    play: str = ""
    takes: str = ""
    bare: bool = False

    def _ruled(self, game: str) -> Json:
        drawn: Json = {"line": parade.cards(self.line), "takes": self.takes.split(), "safe": 0, "why": []}
        if self.play:
            answer = judge(Fields({"game": game, "line": self.line, "play": self.play}), "en")
            confirm(f"What {self.play} takes", self.takes, answer["taken"])
            drawn |= {"safe": answer["safe"], "why": answer["why"], "verdict": len(answer["why"])}
        return drawn

    def direction(self, lang: str) -> str:
        line = say(lang, "script-line", cards=_named(self.line, lang))
        return f"{line} → {_named(self.play, lang)}" if self.play else line


class Tally(_Figure):
    """The cards that each Parade player has taken, and their scores."""

    show: Literal["tally"]
    collections: list[str]
    scores: tuple[int, ...]

    def _ruled(self, game: str) -> Json:
        answer = judge(Fields({"game": game, "collections": self.collections}), "en")
        confirm("The score", self.scores, answer["scores"])
        piles = [
            [
                {"cards": held, "flipped": seat in colour["majority"], "points": colour["points"][seat]}
                for colour in answer["colours"]
                if (held := [card for card in parade.cards(cards) if card.colour == colour["colour"]])
            ]
            for seat, cards in enumerate(self.collections)
        ]
        return {"collections": piles, "verdict": self.scores[0]}

    def direction(self, lang: str) -> str:
        return " / ".join(_named(cards, lang) for cards in self.collections)


class Seats(_Figure):
    """The table from above, with `cards` face down before each player."""

    show: Literal["seats"]
    cards: int = 0
    arrows: Literal["none", "turn", "exchange"] = "none"


Figure = Annotated[Cards | Play | Sum | Line | Tally | Seats, Field(discriminator="show")]
