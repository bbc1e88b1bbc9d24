"""Every sentence that a user sees, from the Fluent files in `locales/` and in each game's `locales/`."""

import re
import threading
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Final, Literal

from hanpan.core.card import CARD_WORDS
from hanpan.core.refusal import Refusal

Lang = Literal["en", "ko"]
LANGS: Final[tuple[Lang, ...]] = ("en", "ko")
_PACKAGE: Final = Path(__file__).parents[1]

Speaker = Callable[[str, str, dict[str, str | float]], str]
"""Takes a language, a message's id and its params."""

_speaker: Speaker | None = None


def word_files(lang: str, area: str = "*") -> list[Path]:
    pattern = f"locales/{lang}/{area}.ftl"
    return sorted([*_PACKAGE.glob(pattern), *_PACKAGE.glob(f"*/{pattern}")])


def speak_with(speaker: Speaker) -> None:
    """For a browser, which has a Fluent of its own."""
    global _speaker
    _speaker = speaker


def say(lang: str, message: str, /, **params: str | float) -> str:
    return _speaker(lang, message, params) if _speaker else _catalogue(lang).say(message, params)


def explain(refusal: Refusal, lang: str = "en") -> str:
    """The refusal as a sentence, in `"en"` or `"ko"`."""
    return say(lang, f"refusal-{refusal.code}", **refusal.params)


def card_name(lang: str, card: str) -> str:
    message, params = CARD_WORDS.get(card, ("card-special", {"card": card}))
    return say(lang, message, **params)


def with_particle(word: str, pair: str) -> str:
    """`word` with the Korean particle that its last sound takes. `pair` is as in `이/가`.

    The browser has its twin in `josa.ts`; both are tested on `tests/cases/particles.json`.
    """
    if (word, pair) == ("나", "이/가"):
        return "내가"
    after_consonant, after_vowel = pair.split("/")
    ending = _ending(word)
    like_a_vowel = ending == "vowel" or (ending == "rieul" and after_vowel.startswith("로"))
    return word + (after_vowel if like_a_vowel else after_consonant)


def _ending(word: str) -> Literal["vowel", "rieul", "consonant"]:
    """Digits and Latin letters count as they are read aloud."""
    spoken = re.sub(r"[\W_]+$", "", unicodedata.normalize("NFKC", word))
    if "가" <= spoken[-1:] <= "힣":
        final = (ord(spoken[-1]) - ord("가")) % 28
        return "vowel" if final == 0 else "rieul" if final == 8 else "consonant"
    spelled_out = re.search(r"(^|[^A-Za-z])([A-Z]+|[a-z])$", spoken)
    rieul, consonant = ("[lr]", "[mn]") if spelled_out else ("[178]|le?", "[036mn]|ng|ck|[aeiou][bkpt]")
    if re.search(f"({rieul})$", spoken.lower()):
        return "rieul"
    return "consonant" if re.search(f"({consonant})$", spoken.lower()) else "vowel"


class _Catalogue:
    """One language. A file is parsed when one of its messages is first needed, to keep commands quick."""

    def __init__(self, lang: str) -> None:
        from fluent.runtime import FluentBundle  # here, so that the rules import quickly

        functions: dict[str, Any] = {
            "JOSA": lambda word, pair: with_particle(str(word), pair),
            "CARD": lambda card: card_name(lang, card),
            "RANK": lambda rank: say(lang, "rank", rank=rank),
            "COMBINATION": lambda kind, rank, size: say(lang, "combination", kind=kind, rank=rank, size=size),
        }
        self._bundle = FluentBundle([lang], functions=functions, use_isolating=False)
        self._unparsed = ["\n" + path.read_text("utf-8") for path in word_files(lang)]
        self._parsing = threading.RLock()

    def say(self, message: str, params: dict[str, str | float]) -> str:
        with self._parsing:
            if not self._bundle.has_message(message):
                self._parse([text for text in self._unparsed if f"\n{message} =" in text] or self._unparsed)
            pattern = self._bundle.get_message(message).value
            assert pattern is not None
            text, errors = self._bundle.format_pattern(pattern, params)
            if errors and self._unparsed:  # it may refer to a message in another file
                self._parse(self._unparsed)
                return self.say(message, params)
        if errors:
            raise LookupError(f"{message}: {errors[0]}")
        return str(text)

    def _parse(self, texts: list[str]) -> None:
        from fluent.runtime import FluentResource

        for text in texts:
            self._bundle.add_resource(FluentResource(text))
        self._unparsed = [text for text in self._unparsed if text not in texts]


@cache
def _catalogue(lang: str) -> _Catalogue:
    if lang not in LANGS:
        raise ValueError(f"lang must be one of {LANGS}, not {lang!r}")
    return _Catalogue(lang)
