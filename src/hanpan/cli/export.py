"""`hanpan export site`: the lessons, rules and score pads as files for any web host."""

from pathlib import Path
from typing import Annotated

import typer

from hanpan.cli.common import command_app, fail, t

CLIENT = Path(__file__).parents[1] / "server" / "static"

app = command_app(t("cli-about-export"))


@app.callback()
def export() -> None:
    pass


@app.command(help=t("export-site"))
def site(
    folder: Annotated[str, typer.Argument(metavar="DIR", help=t("export-folder"))],
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="HANPAN_SERVER", show_envvar=False, help=t("export-server")),
    ] = None,
) -> None:
    from hanpan.content import content_files
    from hanpan.teach.site import export_site

    if not folder.strip():
        fail(t("export-no-folder"))
    count = export_site(CLIENT, content_files(), Path(folder).expanduser(), server or "")
    print(t("export-done", count=count, path=folder))
