"""Why something was not accepted: a stable code, and the facts that its sentence needs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

_LONGEST_QUOTE = 60


@dataclass(frozen=True, slots=True)
class Refusal:
    """The catalogues hold a sentence for each code, under `refusal-CODE`."""

    code: str
    params: dict[str, str | int | float] = field(default_factory=dict)


def refuse(code: str, /, **params: str | float) -> Refusal:
    return Refusal(code, params)


def quote(value: object) -> str:
    """Somebody's input, made short and printable enough to repeat in a message."""
    text = str(value).strip()
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_QUOTE])
    return shown + "…" if len(text) > _LONGEST_QUOTE else shown


class HanpanError(ValueError):
    """An error with a `refusal`, and the `line` of the file that caused it, if there was one."""

    def __init__(self, refusal: Refusal, line: int | None = None) -> None:
        super().__init__(refusal, line)
        self.refusal = refusal
        self.line = line

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value}" for name, value in self.refusal.params.items())
        where = "" if self.line is None else f"line {self.line}: "
        return where + self.refusal.code + (f" ({facts})" if facts else "")


class IllegalMove(HanpanError):
    """The input was understood, and breaks a rule of the game."""


class Unreadable(HanpanError):
    """The input could not be understood."""


class Denied(HanpanError):
    """A page's request is refused. `status` is what the answer has over HTTP."""

    def __init__(self, status: int, code: str, /, **params: str | float) -> None:
        super().__init__(refuse(code, **params))
        self.status = status

    def __reduce__(self) -> tuple[Callable[[], "Denied"], tuple[()]]:
        return partial(Denied, self.status, self.refusal.code, **self.refusal.params), ()
