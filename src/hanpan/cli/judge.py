"""`hanpan judge`: rulings as sentences for people, and as JSON lines for programs."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from hanpan.cli.common import (
    BREAKS_A_RULE,
    CANNOT_BE_READ,
    command_app,
    lang,
    print_json,
    report,
    t,
)
from hanpan.core.fields import Fields
from hanpan.core.refusal import Unreadable
from hanpan.core.text import check_strays, numbered_lines, read_file, stream_lines
from hanpan.games import GAMES
from hanpan.judge import judge, judge_line

app = command_app(t("cli-about-judge"))


@app.command(help=t("cli-judge-batch"))
def batch(file: Annotated[str, typer.Argument(metavar="FILE", help=t("cli-judge-file"))]) -> None:
    unreadable, strays = False, 0
    try:
        for number, line in (
            stream_lines(sys.stdin.buffer) if file == "-" else numbered_lines(read_file(Path(file)))
        ):
            answer = judge_line(line, lang())
            strays = strays + 1 if "error" in answer and not line.startswith('{"') else 0
            check_strays(strays, number)
            if "error" in answer:
                answer["line"], unreadable = number, True
            print_json(answer)
    except Unreadable as error:
        raise typer.Exit(report(error, file)) from None
    raise typer.Exit(CANNOT_BE_READ if unreadable else 0)


def _answer(question: dict[str, Any], as_json: bool) -> None:
    answer = judge(Fields(question), lang())
    legal = answer.get("legal", True)
    if as_json:
        print_json(answer)
    else:
        print(answer["message"] if legal else t("judge-no", why=answer["message"]))
    raise typer.Exit(0 if legal else BREAKS_A_RULE)


for _spec in GAMES.values():
    if _command := _spec.judge_command(t, _answer):
        app.command(_spec.name, help=t(f"cli-judge-{_spec.name}"))(_command)
