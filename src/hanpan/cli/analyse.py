"""`hanpan analyse`: every move of one position, with its numbers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from hanpan.cli.coach_words import move_in_words, scene_in_words, seat_names, sentences
from hanpan.cli.common import JsonFlag, command_app, lang, print_json, report, t
from hanpan.cli.review import read_rounds
from hanpan.coach.board import board
from hanpan.coach.findings import Board, RatedMove
from hanpan.core.fields import Fields
from hanpan.core.record import Record
from hanpan.core.refusal import HanpanError, Unreadable, refuse
from hanpan.games import GAMES

app = command_app(t("cli-about-analyse"), otherwise="FILE")


@app.command("FILE", help=t("analyse-file"))
def in_file(
    file: Annotated[str, typer.Argument(metavar="FILE", help=t("review-file"))],
    seat: Annotated[int, typer.Option("--seat", metavar="N", help=t("analyse-seat"))],
    move: Annotated[int, typer.Option("--move", metavar="M", help=t("analyse-move"))],
    round: Annotated[int | None, typer.Option("--round", metavar="N", help=t("analyse-round"))] = None,
    as_json: JsonFlag = False,
) -> None:
    try:
        record = _game_of(Path(file), round)
        for name, value, least, most in (
            ("--seat", seat, 0, record.players - 1),
            ("--move", move, 1, len(record.moves) + 1),
        ):
            if not least <= value <= most:
                raise Unreadable(refuse("field_range", name=name, least=least, most=most))
        state = replace(record, moves=record.moves[: move - 1]).replay()
        if not state.legal(seat):
            raise Unreadable(refuse("no_such_move"))
    except HanpanError as error:
        raise typer.Exit(report(error, file)) from None
    played = [each.action for each in record.moves[move - 1 : move] if each.seat == seat]
    found = board(GAMES[record.game.name].coach(), state.view(seat), state.legal(seat), played=played)
    _print(found, record.game.name, seat_names(record, len(state.points) + 1), as_json)


def _game_of(file: Path, round: int | None) -> Record:
    """The first game, or the one that has that round."""
    rounds, records = read_rounds(file)
    found = records[:1] if round is None else [each.record for each in rounds if each.number == round]
    if not found:
        raise Unreadable(refuse("no_such_round", rounds=len(rounds)))
    return found[0]


def _typed(game: str, asked: dict[str, Any], as_json: bool) -> None:
    coach = GAMES[game].coach()
    posed = coach.posed(Fields(asked))
    found = replace(board(coach, posed.view, posed.legal), assumed=posed.assumed)
    _print(found, game, [name.spoken(lang(), ()) for name in posed.names], as_json)


def _print(found: Board, game: str, names: Sequence[str], as_json: bool) -> None:
    assert found.comparison
    subject, other = found.comparison.move, found.comparison.other
    why, assumed = sentences(found.comparison.reason.in_full, names), sentences(found.assumed, names)
    headings = [heading.name.spoken(lang(), names) for heading in found.headings]
    if as_json:
        for place, rated in enumerate(found.moves):
            line = _as_json(rated, headings) | ({"played": True} if rated.played else {})
            print_json(line | ({"assumed": assumed} if assumed and not place else {}))
        return
    print(scene_in_words(found.scene, names), *filter(None, [assumed]), sep="\n", end="\n\n")
    _print_table(found, game, headings, names)
    compared = [subject, *filter(None, [other])][:: -1 if (found.comparison.lead or 0) < 0 else 1]
    print("", " / ".join(move_in_words(each.move, names) for each in compared), why, sep="\n")
    if found.groups:
        print(f"{t('board-groups')}: {' | '.join(map(' '.join, found.groups))}")


def _as_json(rated: RatedMove, headings: Sequence[str]) -> dict[str, object]:
    assert rated.figures
    return {
        "move": rated.move.action,
        "value": rated.figures.value,
        "noise": rated.figures.noise,
        "mark": rated.mark,
        "worlds": rated.figures.worlds,
        "endings": dict(zip(headings, rated.figures.others, strict=True)),
    }


def _print_table(found: Board, game: str, headings: list[str], names: Sequence[str]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    numbers = (Column(heading, justify="right") for heading in (t(f"board-value-{game}"), "±", *headings))
    table = Table(t("board-move"), "", *numbers, box=None, pad_edge=False)
    for rated in found.moves:
        assert rated.figures
        others = zip(found.headings, rated.figures.others, strict=True)
        table.add_row(
            move_in_words(rated.move, names) + (f" ← {t('coach-played')}" if rated.played else ""),
            t(f"coach-{rated.mark}"),
            f"{rated.figures.value:.1f}",
            f"{2 * rated.figures.noise:.1f}" if rated.mark != "best" else "",
            *(f"{value:.0%}" if heading.is_chance else f"{value:.1f}" for heading, value in others),
        )
    Console(width=200, markup=False, highlight=False, emoji=False).print(table)


for _spec in GAMES.values():
    _command = _spec.coach().position_command(t, partial(_typed, _spec.name))
    app.command(_spec.name, help=t(f"cli-analyse-{_spec.name}"))(_command)
