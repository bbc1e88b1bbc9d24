"""The flags of `hanpan judge tichu`, and the question that they make."""

from collections.abc import Callable
from typing import Annotated

import typer

from hanpan.core.spec import Json


def make_command(t: Callable[[str], str], answer: Callable[[Json, bool], None]) -> Callable[..., None]:
    def command(
        cards: Annotated[list[str] | None, typer.Argument(metavar="CARDS", help=t("cli-judge-cards"))] = None,
        hand: Annotated[str | None, typer.Option(metavar="CARDS", help=t("cli-judge-hand"))] = None,
        trick: Annotated[list[str] | None, typer.Option(metavar="CARDS", help=t("cli-judge-trick"))] = None,
        wish: Annotated[str | None, typer.Option(metavar="RANK", help=t("cli-judge-wish"))] = None,
        out_of_turn: Annotated[bool, typer.Option("--out-of-turn", help=t("cli-judge-out-of-turn"))] = False,
        points: Annotated[
            tuple[int, int] | None, typer.Option(metavar="A B", help=t("cli-judge-points"))
        ] = None,
        calls: Annotated[
            tuple[int, int, int, int] | None, typer.Option(metavar="N N N N", help=t("cli-judge-calls"))
        ] = None,
        first: Annotated[int | None, typer.Option(metavar="SEAT", help=t("cli-judge-first"))] = None,
        double_win: Annotated[int | None, typer.Option(metavar="N", help=t("cli-judge-double-win"))] = None,
        one_call: Annotated[bool, typer.Option("--one-call", help=t("cli-judge-one-call"))] = False,
        no_grand: Annotated[bool, typer.Option("--no-grand", help=t("cli-judge-no-grand"))] = False,
        as_json: Annotated[bool, typer.Option("--json", help=t("cli-json"))] = False,
    ) -> None:
        if not cards and not points:
            raise typer.BadParameter(t("cli-judge-tichu-ask"))
        play = {
            "play": " ".join(cards or ()),
            "hand": hand,
            "trick": trick,
            "wish": wish,
            "on_turn": False if out_of_turn else None,
        }
        options = {
            "one_call_per_team": one_call,
            "grand_tichu": not no_grand,
            "double_win_points": double_win,
        }
        score = {"card_points": points, "calls": calls, "first": first, "options": options}
        answer({"game": "tichu", **score, **play}, as_json)

    return command
