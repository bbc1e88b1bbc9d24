"""The flags of `hanpan analyse tichu`, and the position that they make."""

from collections.abc import Callable
from typing import Annotated

import typer

from hanpan.core.spec import Json


def make_command(t: Callable[[str], str], answer: Callable[[Json, bool], None]) -> Callable[..., None]:
    def command(
        hand: Annotated[str, typer.Option(metavar="CARDS", help=t("cli-position-hand"))],
        phase: Annotated[
            str | None, typer.Option(metavar="grand|exchange|play", help=t("cli-position-tichu-phase"))
        ] = None,
        trick: Annotated[list[str] | None, typer.Option(metavar="CARDS", help=t("cli-judge-trick"))] = None,
        by: Annotated[int | None, typer.Option(metavar="SEAT", help=t("cli-position-by"))] = None,
        wish: Annotated[str | None, typer.Option(metavar="RANK", help=t("cli-judge-wish"))] = None,
        gone: Annotated[str | None, typer.Option(metavar="CARDS", help=t("cli-position-gone"))] = None,
        given: Annotated[str | None, typer.Option(metavar="CARDS", help=t("cli-position-given"))] = None,
        received: Annotated[
            str | None, typer.Option(metavar="CARDS", help=t("cli-position-received"))
        ] = None,
        counts: Annotated[
            tuple[int, int, int] | None, typer.Option(metavar="N N N", help=t("cli-position-counts"))
        ] = None,
        out: Annotated[list[int] | None, typer.Option(metavar="SEAT", help=t("cli-position-out"))] = None,
        calls: Annotated[
            tuple[int, int, int, int] | None, typer.Option(metavar="N N N N", help=t("cli-position-calls"))
        ] = None,
        score: Annotated[
            tuple[int, int] | None, typer.Option(metavar="A B", help=t("cli-position-score"))
        ] = None,
        target: Annotated[int | None, typer.Option(metavar="N", help=t("cli-position-target"))] = None,
        double_win: Annotated[int | None, typer.Option(metavar="N", help=t("cli-judge-double-win"))] = None,
        one_call: Annotated[bool, typer.Option("--one-call", help=t("cli-judge-one-call"))] = False,
        no_grand: Annotated[bool, typer.Option("--no-grand", help=t("cli-judge-no-grand"))] = False,
        as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
    ) -> None:
        options = {
            "target": target,
            "one_call_per_team": one_call,
            "grand_tichu": not no_grand,
            "double_win_points": double_win,
        }
        table = {"trick": trick, "by": by, "wish": wish, "gone": gone, "given": given, "received": received}
        seats = {"counts": counts, "out": out, "calls": calls, "score": score}
        answer({"hand": hand, "phase": phase, **table, **seats, "options": options}, as_json)

    return command
