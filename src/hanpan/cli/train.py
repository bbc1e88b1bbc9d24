"""`hanpan train`: make a bot's weights by self-play."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from hanpan.cli.common import command_app, fail, t
from hanpan.games import spec_named

app = command_app()


@app.command(help=t("cli-about-train"))
def train(
    game: Annotated[str, typer.Argument(metavar="GAME", help=t("train-game"))],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help=t("train-folder"))],
    rounds: Annotated[int | None, typer.Option(min=1, help=t("train-rounds"))] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help=t("train-seed"))] = 0,
) -> None:
    try:
        training = spec_named(game).training()
        rounds = rounds or training.usual_rounds
        with Progress(console=Console(stderr=True), transient=True) as progress:
            task = progress.add_task(t("train-progress"), total=rounds)
            training.run(folder, rounds, seed, lambda done: progress.update(task, completed=done))
    except ModuleNotFoundError as error:
        fail(t("train-needs-extra", name=str(error.name)))
    except OSError as error:
        fail(t("train-cannot-write", folder=str(folder), cause=error.strerror or str(error)))
    print(t("train-done", folder=str(folder)))
