"""`hanpan script`: the words that a host reads aloud."""

from typing import Annotated

import typer

from hanpan.cli.common import command_app, fail, lang, t
from hanpan.games import spec_named

app = command_app()


@app.command(help=t("cli-about-script"))
def script(
    game: Annotated[str, typer.Argument(metavar="GAME", help=t("script-game"))],
    minutes: Annotated[int, typer.Option(metavar="3|10", help=t("script-minutes"))] = 3,
) -> None:
    from hanpan.teach.outline import LONG, SHORT
    from hanpan.teach.script import script_text

    if minutes not in (SHORT, LONG):
        fail(t("script-bad-minutes", minutes=minutes))
    spec = spec_named(game)
    teaching = spec.teaching()
    if teaching is None:
        raise spec.lacks("teaching")
    print(script_text(teaching, minutes, lang()))
