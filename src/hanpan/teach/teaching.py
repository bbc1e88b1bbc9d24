"""What a game supplies so that it can be taught."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hanpan.core.game import AnyGame, AnyState
from hanpan.core.refusal import Refusal
from hanpan.teach.figures import Figure


@dataclass(frozen=True, eq=False)
class Teaching:
    game: AnyGame
    material: Path
    """The folder of its TOML files."""
    lay_table: Callable[..., AnyState]
    """Takes the fields of a lesson step's `table`."""
    figures: Mapping[str, type[Figure]]
    """By the name that a file gives as `show`."""
    impossibilities: Callable[[Any], Iterable[Refusal]]
    """Each reason why a table that was laid could not arise by the rules."""
