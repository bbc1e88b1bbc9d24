"""The language of this run of the command."""

import locale
import os

from hanpan.core.words import Lang

current: Lang = "en"


def usual() -> Lang:
    """Korean where `HANPAN_LANG` or the system says so, and otherwise English."""
    for variable in ("HANPAN_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            break
    else:
        name = locale.getlocale()[0] or ""
    return "ko" if name.lower().startswith("ko") else "en"


def take_flag(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The value of `--lang`, wherever it stands, and the other arguments."""
    value, others = None, []
    rest = iter(arguments)
    for argument in rest:
        if argument == "--":
            others += [argument, *rest]
        elif argument == "--lang":
            value = next(rest, "")
        elif argument.startswith("--lang="):
            value = argument.removeprefix("--lang=")
        else:
            others.append(argument)
    return value, others
