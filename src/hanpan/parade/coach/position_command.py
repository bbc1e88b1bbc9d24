"""The flags of `hanpan analyse parade`, and the position that they make."""

from collections.abc import Callable
from typing import Annotated

import typer

from hanpan.core.spec import Json


def make_command(t: Callable[[str], str], answer: Callable[[Json, bool], None]) -> Callable[..., None]:
    def command(
        hand: Annotated[str, typer.Option(metavar="CARDS", help=t("cli-position-parade-hand"))],
        line: Annotated[str | None, typer.Option(metavar="CARDS", help=t("cli-judge-line"))] = None,
        collection: Annotated[
            list[str] | None, typer.Option(metavar="CARDS", help=t("cli-position-collection"))
        ] = None,
        players: Annotated[int | None, typer.Option(metavar="N", help=t("cli-position-players"))] = None,
        pile: Annotated[int | None, typer.Option(metavar="N", help=t("cli-position-pile"))] = None,
        last_turns: Annotated[
            int | None, typer.Option(metavar="N", help=t("cli-position-last-turns"))
        ] = None,
        no_lead: Annotated[bool, typer.Option("--no-two-player-lead", help=t("cli-judge-no-lead"))] = False,
        as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
    ) -> None:
        table = {"line": line, "collections": collection, "players": players, "pile": pile}
        options = {"two_player_lead": not no_lead}
        answer({"hand": hand, **table, "last_turns": last_turns, "options": options}, as_json)

    return command
