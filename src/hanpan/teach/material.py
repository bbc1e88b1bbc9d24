"""Reading the TOML files in a game's `material/`, which `docs/lessons.md` describes."""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from hanpan.core.refusal import HanpanError
from hanpan.core.text import read_file
from hanpan.core.words import explain

Json = dict[str, Any]


class MaterialError(ValueError):
    """A file is malformed, or says something that the rules do not bear out."""


class Material(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True)


class Text(Material):
    """`**Stars**` mark a word where it is explained."""

    en: str = Field(min_length=1)
    ko: str = Field(min_length=1)

    @classmethod
    def of(cls, words: Callable[[str], str]) -> "Text":
        return cls(en=words("en"), ko=words("ko"))

    def plain(self, lang: str) -> str:
        return (self.ko if lang == "ko" else self.en).replace("**", "")


M = TypeVar("M", bound=Material)


@contextmanager
def inside(place: object) -> Iterator[None]:
    """Names the file or step in any error that arises."""
    try:
        yield
    except HanpanError as error:
        raise MaterialError(f"{place}: {explain(error.refusal)}") from None
    except ValueError as error:
        raise MaterialError(f"{place}: {error}") from None


def read(kind: type[M], path: Path, figures: object = None) -> M:
    """`figures` is the game's `Teaching.figures`, for a file that may have any."""
    with inside(path.name):
        return kind.model_validate(tomllib.loads(read_file(path)), context=figures)


def confirm(what: str, written: object, ruled: object) -> None:
    if written != ruled:
        raise MaterialError(f"{what} is written as {written!r}, but the rules make it {ruled!r}")


def right_choice(values: list[Any], ruled: object) -> int:
    """The place of the one choice that the rules agree with."""
    if values.count(ruled) != 1:
        raise MaterialError(f"exactly one choice must have the value {ruled!r}")
    return values.index(ruled)
