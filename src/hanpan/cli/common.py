"""What all commands share: the language, help in that language, and how they print and fail.

`--lang` is taken off the command line before a command's module is imported, so commands do not
declare it, and may call `t` where they declare their help.
"""

import json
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


def _help_page(command: TyperCommand | TyperGroup, context: Any) -> str:
    """Written here, since Typer's own headings and notes are in English only."""
    page, parameters = context.make_formatter(), command.get_params(context)
    arguments = [each for each in parameters if each.param_type_name == "argument"]
    options = [each for each in parameters if each.param_type_name == "option"]
    commands = command.commands if isinstance(command, TyperGroup) else {}
    usage = [t("cli-some-options"), *(each.metavar or "" for each in arguments)]
    usage += [t("cli-some-command")] if commands else []
    page.write_usage(context.command_path, " ".join(usage), prefix=t("cli-usage") + " ")
    page.write_paragraph()
    with page.indentation():
        page.write_text(command.help or "")
    sections = {
        "cli-arguments": [(each.metavar or "", _about(each)) for each in arguments],
        "cli-options": [(_spelling(each), _about(each)) for each in options],
        "cli-commands": [(name, each.help or "") for name, each in commands.items()],
    }
    for heading, rows in sections.items():
        if rows:
            with page.section(t(heading).removesuffix(":")):
                page.write_dl(rows)
    return f"{page.getvalue()}\n{t('cli-lang')}"


def _spelling(option: Any) -> str:
    value = "" if option.is_flag else f" {option.metavar or 'N'}"
    return ", ".join(sorted(option.opts, key=len)) + value


def _about(parameter: Any) -> str:
    if "--help" in parameter.opts:
        return t("cli-help")
    if parameter.required:
        return f"{parameter.help}  {t('cli-required')}"
    if parameter.default is None or parameter.default is False:
        return str(parameter.help)
    return f"{parameter.help}  {t('cli-default', value=str(parameter.default))}"


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _help_page(self, ctx)


class _Group(TyperGroup):
    otherwise: str | None = None
    """The command that runs if the first argument names none."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if self.otherwise and args and args[0] not in (*self.commands, *ctx.help_option_names):
            args = [self.otherwise, *args]
        return super().parse_args(ctx, args)

    def get_help(self, ctx: Any) -> str:
        return _help_page(self, ctx)


class _App(typer.Typer):
    def command(self, name: str | None = None, **settings: Any) -> Callable[[F], F]:
        return super().command(name, cls=_Command, **settings)


def command_app(help: str | None = None, otherwise: str | None = None) -> typer.Typer:
    """With one function it is a command; with several, or with a callback, a group of them."""
    return _App(
        cls=type("Group", (_Group,), {"otherwise": otherwise}),
        help=help,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
