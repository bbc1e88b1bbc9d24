"""`hanpan bench`: speeds, each beside its yardstick in the same run."""

import math
from collections.abc import Mapping
from typing import Annotated

import typer

from hanpan.cli.common import JsonFlag, command_app, print_json, t, warn

app = command_app(t("cli-about-bench"))

Seconds = Annotated[float, typer.Option(metavar="S", min=0.01, max=3600, help=t("cli-bench-seconds"))]


@app.command(help=t("cli-bench-engine"))
def engine(seconds: Seconds = 3, as_json: JsonFlag = False) -> None:
    from hanpan.bots.bench import engine as measure
    from hanpan.bots.bench import yardstick_of

    warn(t("cli-bench-running"))
    rates = measure(_a_number(seconds))
    ratios = {
        name: t(
            "cli-bench-ratio",
            ratio=round(own / peer, 1 if own > peer else 2),
            peer=t(f"cli-bench-{yardstick}"),
        )
        for name, own in rates.items()
        if own and (yardstick := yardstick_of(name)) and (peer := rates[yardstick])
    }
    _show(rates, ratios, t("cli-bench-engine-title"), as_json)


@app.command(help=t("cli-bench-server"))
def server(
    tables: Annotated[
        int, typer.Option(metavar="N", min=1, max=5000, help=t("cli-bench-tables-option"))
    ] = 100,
    seconds: Seconds = 20,
    database: Annotated[str | None, typer.Option("--db", metavar="URL", help=t("cli-bench-db"))] = None,
    processes: Annotated[int, typer.Option(metavar="N", min=1, max=4, help=t("cli-bench-processes"))] = 1,
    bots: Annotated[str | None, typer.Option(metavar="LEVEL", help=t("cli-bench-bots"))] = None,
    as_json: JsonFlag = False,
) -> None:
    from hanpan.server.bench.run import bench

    warn(t("cli-bench-running"))
    _show(
        bench(tables, _a_number(seconds), database, processes, bots), {}, t("cli-bench-server-title"), as_json
    )


def _a_number(seconds: float) -> float:
    if math.isnan(seconds):
        raise typer.BadParameter("--seconds nan")
    return seconds


def _show(figures: Mapping[str, float | None], notes: Mapping[str, str], title: str, as_json: bool) -> None:
    if as_json:
        return print_json(figures)
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(
        "", Column(justify="right"), "", title=title, title_justify="left", show_header=False, box=None
    )
    for name, figure in figures.items():
        shown = t("cli-bench-absent") if figure is None else f"{figure:,}"
        table.add_row(t(f"cli-bench-{name}"), shown, notes.get(name, ""))
    return Console().print(table)
