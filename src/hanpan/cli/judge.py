"""`hanpan judge`: rulings as sentences for people, and as JSON lines for programs."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from hanpan.cli.common import (
    BREAKS_A_RULE,
    CANNOT_BE_READ,
    JsonFlag,
    command_app,
    lang,
    print_json,
    report,
    t,
)
from hanpan.core.fields import Fields
from hanpan.core.refusal import Unreadable
from hanpan.core.text import numbered_lines, read_file, stream_lines
from hanpan.judge import judge, judge_line

app = command_app(t("cli-about-judge"))

Cards = Annotated[list[str] | None, typer.Argument(metavar="CARDS", help=t("cli-judge-cards"))]


@app.command(help=t("cli-judge-batch"))
def batch(file: Annotated[str, typer.Argument(metavar="FILE", help=t("cli-judge-file"))]) -> None:
    unreadable = False
    try:
        for number, line in (
            stream_lines(sys.stdin.buffer) if file == "-" else numbered_lines(read_file(Path(file)))
        ):
            answer = judge_line(line, lang())
            if "error" in answer:
                answer["line"], unreadable = number, True
            print_json(answer)
    except Unreadable as error:
        raise typer.Exit(report(error, file)) from None
    raise typer.Exit(CANNOT_BE_READ if unreadable else 0)


@app.command(help=t("cli-judge-tichu"))
def tichu(
    cards: Cards = None,
    hand: Annotated[str | None, typer.Option(metavar="CARDS", help=t("cli-judge-hand"))] = None,
    trick: Annotated[list[str] | None, typer.Option(metavar="CARDS", help=t("cli-judge-trick"))] = None,
    wish: Annotated[str | None, typer.Option(metavar="RANK", help=t("cli-judge-wish"))] = None,
    out_of_turn: Annotated[bool, typer.Option("--out-of-turn", help=t("cli-judge-out-of-turn"))] = False,
    points: Annotated[tuple[int, int] | None, typer.Option(metavar="A B", help=t("cli-judge-points"))] = None,
    calls: Annotated[
        tuple[int, int, int, int] | None, typer.Option(metavar="N N N N", help=t("cli-judge-calls"))
    ] = None,
    first: Annotated[int | None, typer.Option(metavar="SEAT", help=t("cli-judge-first"))] = None,
    as_json: JsonFlag = False,
) -> None:
    if not cards and not points:
        raise typer.BadParameter(t("cli-judge-tichu-ask"))
    play = {
        "play": " ".join(cards or ()),
        "hand": hand,
        "trick": trick,
        "wish": wish,
        "on_turn": not out_of_turn,
    }
    _answer({"game": "tichu", "card_points": points, "calls": calls, "first": first, **play}, as_json)


@app.command(help=t("cli-judge-parade"))
def parade(
    cards: Cards = None,
    line: Annotated[str | None, typer.Option(metavar="CARDS", help=t("cli-judge-line"))] = None,
    collection: Annotated[
        list[str] | None, typer.Option(metavar="CARDS", help=t("cli-judge-collection"))
    ] = None,
    no_lead: Annotated[bool, typer.Option("--no-two-player-lead", help=t("cli-judge-no-lead"))] = False,
    as_json: JsonFlag = False,
) -> None:
    if not collection and (not cards or line is None):
        raise typer.BadParameter(t("cli-judge-parade-ask"))
    scoring = {"collections": collection or None, "options": {"two_player_lead": not no_lead}}
    _answer({"game": "parade", "play": " ".join(cards or ()), "line": line, **scoring}, as_json)


def _answer(question: dict[str, Any], as_json: bool) -> None:
    answer = judge(Fields(question), lang())
    legal = answer.get("legal", True)
    if as_json:
        print_json(answer)
    else:
        print(answer["message"] if legal else t("judge-no", why=answer["message"]))
    raise typer.Exit(0 if legal else BREAKS_A_RULE)
