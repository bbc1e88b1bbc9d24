"""`hanpan replay`: play records and logs through the rules."""

from pathlib import Path
from typing import Annotated

import typer

from hanpan.cli.common import JsonFlag, command_app, located, print_json, report, t, warn
from hanpan.core.refusal import HanpanError
from hanpan.core.text import read_file
from hanpan.game_files import RoundScore, referee

app = command_app()


@app.command(help=t("cli-about-replay"))
def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=t("cli-replay-files"))],
    as_json: JsonFlag = False,
) -> None:
    raise typer.Exit(max([_replay_file(file, as_json) for file in files]))


def _replay_file(file: str, as_json: bool) -> int:
    try:
        for finding in referee(read_file(Path(file))):
            if not isinstance(finding, RoundScore):
                warn(t("cli-warning", text=located(finding.what, file, finding.line)))
            elif as_json:
                print_json({"file": file, **finding._asdict()})
            else:
                points = " : ".join(map(str, finding.points))
                print(t("cli-replay-round", file=file, round=finding.round, points=points))
    except HanpanError as error:
        return report(error, file)
    return 0
