"""`hanpan review`: the turning points of finished games, for one seat."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from hanpan.cli.coach_words import move_in_words, scene_in_words, seat_names, sentences
from hanpan.cli.common import JsonFlag, command_app, located, print_json, report, t, warn
from hanpan.coach.findings import RoundReview, TurningPoint
from hanpan.coach.review import review_round
from hanpan.core.record import Notice, Record
from hanpan.core.refusal import HanpanError, Unreadable, refuse
from hanpan.core.text import read_file
from hanpan.game_files import RoundScore, check_games
from hanpan.games import GAMES

app = command_app()


class _Round(NamedTuple):
    number: int
    """Counted through the whole file, as `hanpan replay` does."""
    record: Record
    in_record: int


@app.command(help=t("cli-about-review"))
def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help=t("review-file"))],
    seat: Annotated[int, typer.Option("--seat", metavar="N", help=t("review-seat"))],
    only: Annotated[int | None, typer.Option("--round", metavar="N", help=t("review-round"))] = None,
    as_json: JsonFlag = False,
) -> None:
    try:
        rounds = _chosen(read_rounds(Path(file))[0], seat, only)
    except HanpanError as error:
        raise typer.Exit(report(error, file)) from None
    for done, (number, record, in_record) in enumerate(rounds):
        found = _with_progress(t("review-progress", done=done, total=len(rounds)), record, in_record, seat)
        names = seat_names(record, in_record)
        if as_json:
            for point in found.turning_points:
                print_json(
                    {"round": number, "name": record.names_in(in_record)[seat], **_as_json(point, names)}
                )
        else:
            player = names[seat] if record.later_names else ""
            print(_as_text(number, found, record.game.name, names, player), flush=True)


def read_rounds(file: Path) -> tuple[list[_Round], list[Record]]:
    """The finished rounds, and the games."""
    rounds: list[_Round] = []
    numbers: list[int] = []
    records = []
    for item in check_games(read_file(file)):
        if isinstance(item, Notice):
            warn(t("cli-warning", text=located(item.what, str(file), item.line)))
        elif isinstance(item, RoundScore):
            numbers.append(item.round)
        else:
            rounds += [_Round(number, item, in_record) for in_record, number in enumerate(numbers, 1)]
            records.append(item)
            numbers = []
    return rounds, records


def _chosen(rounds: list[_Round], seat: int, only: int | None) -> list[_Round]:
    chosen = [each for each in rounds if only in (None, each.number)]
    if not chosen:
        raise Unreadable(refuse("no_such_round", rounds=len(rounds)))
    players = min(each.record.players for each in chosen)
    if not 0 <= seat < players:
        raise Unreadable(refuse("field_range", name="--seat", least=0, most=players - 1))
    return chosen


def _with_progress(text: str, record: Record, round: int, seat: int) -> RoundReview:
    if not sys.stderr.isatty():
        return review_round(GAMES[record.game.name].coach(), record, round, seat)
    from rich.console import Console

    with Console(stderr=True).status(text):
        return review_round(GAMES[record.game.name].coach(), record, round, seat)


def _as_json(point: TurningPoint, names: Sequence[str]) -> dict[str, object]:
    verdict = point.verdict
    mistake = verdict.kind == "mistake"
    found = {"instead_of": verdict.other.action, "gain": verdict.difference}
    return {
        "kind": verdict.kind,
        "played": point.decision.played.action,
        "better": verdict.other.action if mistake else None,
        "loss": verdict.difference if mistake else 0.0,
        "why": sentences(verdict.why, names),
        **({"mistake_kind": verdict.mistake_kind} if mistake else found),
        "noise": verdict.noise,
        "move": point.decision.seq + 1,
    }


def _as_text(number: int, found: RoundReview, game: str, names: Sequence[str], player: str) -> str:
    heading = t("review-heading", round=number, result=t(f"coach-result-{game}", points=found.result))
    accuracy = "" if found.accuracy is None else t("coach-accuracy", percent=found.accuracy)
    lines = [" · ".join(filter(None, (heading, player, accuracy)))]
    for point in found.turning_points:
        scene, verdict = point.decision.scene, point.verdict
        size = t(f"coach-{verdict.kind}-{game}", size=round(verdict.difference))
        rows = {
            "coach-hand": " ".join(scene.hand),
            f"coach-table-{game}": " ".join(scene.table),
            "coach-played": move_in_words(point.decision.played, names),
            f"coach-other-{verdict.kind}": move_in_words(verdict.other, names),
            "coach-why": sentences(verdict.why, names),
        }
        lines.append(f"  {t(f'coach-{verdict.kind}')} ({size}) · {scene_in_words(scene, names)}")
        lines += [f"    {t(label)}: {text}" for label, text in rows.items() if text]
    if found.by_bot:
        lines.append(f"  {t('coach-by-bot', count=found.by_bot)}")
    if not found.turning_points:
        lines.append(f"  {t('coach-no-turning-points')}")
    return "\n".join(lines) + "\n"
