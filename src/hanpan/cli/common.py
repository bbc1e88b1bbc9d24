"""What all commands share: the language, help in that language, and how they print and fail.

`--lang` is taken off the command line before a command's module is imported, so commands do not
declare it, and may call `t` where they declare their help.
"""

import json
import re
import sys
from collections.abc import Callable
from typing import Annotated, Any, NoReturn, TypeVar

import typer
from typer.core import TyperCommand, TyperGroup

from hanpan.cli import language
from hanpan.core.refusal import HanpanError, IllegalMove, Refusal
from hanpan.core.words import Lang, explain, say

BREAKS_A_RULE = 1
CANNOT_BE_READ = 2

F = TypeVar("F", bound=Callable[..., Any])


def lang() -> Lang:
    return language.current


def t(message: str, /, **params: str | float) -> str:
    return say(lang(), message, **params)


JsonFlag = Annotated[bool, typer.Option("--json", help=t("cli-json"))]
DatabaseFlag = Annotated[
    str | None, typer.Option("--db", metavar="URL", envvar="HANPAN_DB", show_envvar=False, help=t("cli-db"))
]


def print_json(answer: object) -> None:
    print(json.dumps(answer, ensure_ascii=False), flush=True)


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def fail(text: str, code: int = CANNOT_BE_READ) -> NoReturn:
    warn(text)
    raise typer.Exit(code)


def located(refusal: Refusal, file: object = None, line: int | None = None) -> str:
    """The refusal's sentence, after `FILE:LINE:` as far as they are known."""
    place = ":".join(str(part) for part in (file, line) if part is not None)
    return (f"{place}: " if place else "") + explain(refusal, lang())


def report(error: HanpanError, file: object = None) -> int:
    """Print the error, and return the exit code that it earns. `main` does so for any that escapes."""
    if isinstance(error, IllegalMove):
        warn(f"{located(error.refusal, file, error.line)} [{error.refusal.code}]")
        return BREAKS_A_RULE
    warn(located(error.refusal, file, error.line))
    return CANNOT_BE_READ


def _translate_help(text: str) -> str:
    """Typer's own few words are English."""
    for english, message in {
        "Usage:": "cli-usage",
        "Arguments:": "cli-arguments",
        "Options:": "cli-options",
        "Commands:": "cli-commands",
        "Show this message and exit.": "cli-help",
        "[required]": "cli-required",
        "[default:": "cli-default",
    }.items():
        text = text.replace(english, t(message))
    text = re.sub(r" <[\w\[\], ]+>", lambda python_type: " " * len(python_type[0]), text)
    return f"{text}\n\n{t('cli-lang')}"


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _translate_help(super().get_help(ctx))


class _Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _translate_help(super().get_help(ctx))


class _App(typer.Typer):
    def command(self, name: str | None = None, **settings: Any) -> Callable[[F], F]:
        return super().command(name, cls=_Command, **settings)


def command_app(help: str | None = None) -> typer.Typer:
    """With one function it is a command; with several, or with a callback, a group of them."""
    return _App(
        cls=_Group,
        help=help,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
