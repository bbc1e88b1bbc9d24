"""Finds the command, runs it, and turns whatever goes wrong into a sentence and an exit code."""

import gc
import io
import os
import sys
from importlib import import_module

from hanpan.cli import language
from hanpan.core.refusal import HanpanError, quote
from hanpan.core.words import LANGS, say

COMMANDS = (
    "serve",
    "judge",
    "replay",
    "review",
    "analyse",
    "script",
    "export",
    "arena",
    "train",
    "bench",
    "backup",
)
_INTERRUPTED = 130


def main() -> None:
    gc.disable()  # until the command is loaded: importing makes many objects, and no garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        # Whoever read the output has stopped, as `head` does. Python would complain again on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 0
    gc.freeze()  # nor is there any point in tidying up before leaving
    sys.exit(code)


def run(arguments: list[str]) -> int:
    chosen, arguments = language.take_flag(arguments)
    language.current = next((lang for lang in LANGS if lang == (chosen or "").lower()), language.usual())
    if chosen is not None and chosen.lower() not in LANGS:
        return _refuse("cli-bad-lang", text=quote(chosen))
    name = arguments[0] if arguments else "--help"
    if name in ("--help", "-h", "help"):
        print(_overview())
        return 0
    if name == "--version":
        print("hanpan", import_module("importlib.metadata").version("hanpan"))
        return 0
    if name not in COMMANDS:
        return _refuse("cli-unknown-command", text=quote(name), known=", ".join(COMMANDS))
    return _run_command(name, arguments[1:])


def _run_command(name: str, arguments: list[str]) -> int:
    import typer

    from hanpan.cli.common import report

    command = typer.main.get_command(import_module(f"hanpan.cli.{name}").app)
    gc.enable()
    try:
        with command.make_context(f"hanpan {name}", arguments) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except HanpanError as error:
        return report(error)
    except typer.TyperException as error:
        return _refuse("cli-bad-call", cause=_describe(error), command=name)
    except BrokenPipeError:
        raise
    except OSError as error:
        return _refuse("cli-system-error", cause=str(error))
    return 0


def _describe(error: Exception) -> str:
    """Typer's complaint, in the user's language as far as its parts allow."""
    lang = language.current
    english = str(getattr(error, "format_message", error.__str__)())
    if lang == "en":
        return english
    if parameter := getattr(error, "param", None):
        message = "cli-missing-value" if type(error).__name__ == "MissingParameter" else "cli-bad-value"
        return say(lang, message, name=parameter.opts[0], cause=english)
    if option := getattr(error, "option_name", None):
        return say(lang, "cli-bad-option", name=option)
    return say(lang, "cli-bad-arguments", cause=english)


def _overview() -> str:
    lang = language.current
    lines = [f"  {name:9}{say(lang, f'cli-about-{name}')}" for name in COMMANDS]
    return "\n".join(
        [say(lang, "cli-about"), "", say(lang, "cli-commands"), *lines, "", say(lang, "cli-more")]
    )


def _refuse(message: str, **params: str) -> int:
    print(say(language.current, message, **params), file=sys.stderr)
    return 2
