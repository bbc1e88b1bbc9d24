"""The flags of `hanpan judge parade`, and the question that they make."""

from collections.abc import Callable
from typing import Annotated

import typer

from hanpan.core.spec import Json


def make_command(t: Callable[[str], str], answer: Callable[[Json, bool], None]) -> Callable[..., None]:
    def command(
        cards: Annotated[list[str] | None, typer.Argument(metavar="CARDS", help=t("cli-judge-cards"))] = None,
        line: Annotated[str | None, typer.Option(metavar="CARDS", help=t("cli-judge-line"))] = None,
        collection: Annotated[
            list[str] | None, typer.Option(metavar="CARDS", help=t("cli-judge-collection"))
        ] = None,
        no_lead: Annotated[bool, typer.Option("--no-two-player-lead", help=t("cli-judge-no-lead"))] = False,
        as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
    ) -> None:
        if not collection and (not cards or line is None):
            raise typer.BadParameter(t("cli-judge-parade-ask"))
        scoring = {"collections": collection or None, "options": {"two_player_lead": not no_lead}}
        answer({"game": "parade", "play": " ".join(cards or ()), "line": line, **scoring}, as_json)

    return command
