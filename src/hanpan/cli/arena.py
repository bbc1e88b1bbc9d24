"""`hanpan arena`: rate bots against each other."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from hanpan.bots.arena.deals import Contest
from hanpan.bots.arena.run import run
from hanpan.bots.arena.summary import Summary
from hanpan.bots.arena.worst import NAMED
from hanpan.cli.common import JsonFlag, command_app, fail, lang, located, print_json, t, warn
from hanpan.core.spec import GameSpec
from hanpan.games import spec_named

USUAL_DEALS = 200
MOST_DEALS = 10_000_000
MOST_JOBS = 61  # the most that Windows can wait for

app = command_app()


@app.command(help=t("cli-about-arena"))
def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=t("arena-game"))],
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help=t("arena-bots"))],
    deals: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_DEALS, help=t("arena-deals", usual=USUAL_DEALS)),
    ] = None,
    matches: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_DEALS, help=t("arena-matches"))
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help=t("arena-seed"))] = 0,
    jobs: Annotated[int, typer.Option(metavar="J", min=1, max=MOST_JOBS, help=t("arena-jobs"))] = 1,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help=t("arena-scheduler"))] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help=t("arena-timeout"))] = 10,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER", help=t("arena-records"))] = None,
    as_json: JsonFlag = False,
    worst: Annotated[Path | None, typer.Option(metavar="FOLDER", help=t("arena-worst", count=NAMED))] = None,
) -> None:
    spec = spec_named(game)
    _check_call(spec, len(bots), deals, matches, timeout)
    games = matches or (deals or USUAL_DEALS) * len(bots)
    contest = Contest(spec, tuple(bots), games, seed, bool(matches), timeout, bool(records or worst))
    for folder in filter(None, (records, worst)):
        _prepare_folder(folder)

    summary = Summary(contest)
    errors = Console(stderr=True)
    results = run(contest, jobs, scheduler)
    quiet = not errors.is_terminal
    for result in track(results, t("arena-playing"), contest.deals, console=errors, disable=quiet):
        summary.add(result)
        if records:
            for rotation, record in enumerate(result.records):
                _save(_record_path(records, result.number, rotation), record)
    for deal in summary.worst.deals:
        if worst and deal.record:
            _save(_record_path(worst, deal.number, deal.rotation), deal.record)

    _report_bots(summary)
    if as_json:
        print_json(summary.as_json())
    else:
        (_show_teams if spec.teams else _show_seats)(summary)
        _show_worst(summary, worst or records)


def _check_call(spec: GameSpec, bots: int, deals: int | None, matches: int | None, timeout: float) -> None:
    game, seats = spec.title(lang()), spec.game.players
    if spec.teams and bots != spec.teams:
        fail(t("arena-bot-a-team", game=game, teams=spec.teams, count=bots))
    if not spec.teams and bots not in seats:
        fail(t("arena-bot-a-seat", game=game, least=seats[0], most=seats[-1], count=bots))
    if matches and not spec.has_matches:
        fail(t("arena-no-matches", game=game))
    if matches and deals:
        fail(t("arena-deals-or-matches"))
    if not 0 < timeout <= 3600:
        fail(t("arena-bad-timeout"))


def _prepare_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("deal-*.jsonl")):
        fail(t("arena-folder-used", folder=str(folder)))


def _record_path(folder: Path, number: int, rotation: int) -> Path:
    return folder / f"deal-{number + 1:05}-{rotation + 1}.jsonl"


def _save(path: Path, record: str) -> None:
    path.write_text(record, "utf-8", newline="\n")


def _show_worst(summary: Summary, folder: Path | None) -> None:
    deals, name = summary.worst.deals, summary.contest.bots[0]
    if deals and not folder:
        numbers = ", ".join(str(deal.number + 1) for deal in deals)
        print(t("arena-worst-unsaved", name=name, numbers=numbers))
    elif deals and folder:
        print("\n" + t("arena-worst-saved", name=name))
        for deal in deals:
            path = str(_record_path(folder, deal.number, deal.rotation))
            quoted = f'"{path}"' if sys.platform == "win32" else shlex.quote(path)
            print(f"{deal.lead:8.1f}  hanpan review {quoted} --seat {deal.rotation}")


def _report_bots(summary: Summary) -> None:
    """Speed and faults go to standard error: the result itself must not depend on the clock."""
    speeds = []
    for place, (name, tally) in enumerate(zip(summary.contest.bots, summary.tallies, strict=True), start=1):
        speeds.append(f"{name} {1000 * tally.seconds / max(tally.counts['choices'], 1):.2f} ms")
        for kind, (deal, cause) in sorted(tally.first_causes.items()):
            facts: dict[str, Any] = {"count": tally.fallbacks[kind], "deal": str(deal + 1)}
            warn(t("arena-fault", place=place, name=name, kind=kind, cause=located(cause), **facts))
    warn(t("arena-speeds", speeds=", ".join(speeds)))


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _with_interval(share: float, interval: float | None) -> str:
    return _percent(share) + ("" if interval is None else f" ±{100 * interval:.1f}")


def _show_table(headings: list[str], rows: list[list[str]]) -> None:
    figures = (Column(t(f"arena-column-{heading}"), justify="right") for heading in headings)
    table = Table(Column(t("arena-column-bot"), overflow="fold"), *figures, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(Text, row))
    Console(width=None if sys.stdout.isatty() else 400).print(table)


def _show_teams(summary: Summary) -> None:
    result, rates = summary.as_json(), list(summary.contest.spec.arena_rates(summary.tallies[0].counts))
    rows = [
        [bot["name"], f"{bot['points']:.1f}", *(_percent(bot[rate]) for rate in rates), str(bot["fallbacks"])]
        for bot in result["bots"]
    ]
    _show_table(["points", *rates, "fallbacks"], rows)
    first, interval = result["bots"][0]["name"], result["interval"]
    margin = f"{result['margin']:+.1f}" + ("" if interval is None else f" ±{interval:.1f}")
    print("\n" + t("arena-margin", name=first, margin=margin, rounds=result["rounds"]))
    if "matches" in result:
        share = _with_interval(result["win_share"][0], result["win_interval"])
        print(t("arena-match-wins", name=first, share=share, matches=result["matches"]))
    if interval is None or abs(result["margin"]) <= interval:
        print(t("arena-too-close"))


def _show_seats(summary: Summary) -> None:
    result = summary.as_json()
    rows = [
        [bot["name"], _with_interval(share, interval), f"{bot['points']:.1f}", str(bot["fallbacks"])]
        for bot, share, interval in zip(result["bots"], result["win_share"], result["intervals"], strict=True)
    ]
    _show_table(["wins", "points", "fallbacks"], rows)
    print("\n" + t("arena-games", games=result["games"], chance=_percent(1 / len(rows))))
