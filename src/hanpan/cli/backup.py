"""`hanpan backup`."""

from typing import Annotated

import typer

from hanpan.cli.common import DatabaseFlag, command_app, t

app = command_app()


@app.command(help=t("cli-about-backup"))
def backup(
    to: Annotated[str, typer.Argument(metavar="TO", help=t("cli-backup-to"))],
    database: DatabaseFlag = None,
) -> None:
    from hanpan.server.storage.backup import copy_database
    from hanpan.server.storage.database import read_url, shown

    target = read_url(to)
    rows = copy_database(read_url(database), target)
    print(t("cli-backup-done", rows=rows, database=shown(target)))
