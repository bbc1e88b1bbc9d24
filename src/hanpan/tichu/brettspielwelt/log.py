"""BrettspielWelt logs, as records. `docs/formats.md` describes what is accepted."""

from collections import Counter
from collections.abc import Iterator

from hanpan.core.record import LONGEST_ROUND, Notice, Record, left_out
from hanpan.core.refusal import HanpanError, Unreadable, refuse
from hanpan.tichu.brettspielwelt.lines import (
    FIRST_EIGHT,
    Line,
    RawLine,
    is_marker,
    raw_lines,
    read_line,
    starts_round,
)
from hanpan.tichu.brettspielwelt.round import Telling, tell
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.legal import playable
from hanpan.tichu.rules.scoring import winning_team


def read_log(text: str, lenient: bool = False) -> Iterator[Record | Notice]:
    """A record for each game. One ends at 1000 points, at a marker, or with a round that is cut short."""
    record, totals, rounds = Record(TICHU, 4), (0, 0), 0
    try:
        for raw in _rounds(text):
            telling, cut = _read_round(raw)
            if telling.error and lenient:
                yield from left_out(telling.error.line or 0, telling.error.refusal)
            else:
                rounds += 1
                record.moves += telling.moves
                record.credit(rounds, telling.names)
                if telling.error:
                    raise telling.error
                yield from telling.notices
                for points in telling.state.points:
                    totals = totals[0] + points[0], totals[1] + points[1]
            unfinished = not telling.state.points and not telling.error
            if unfinished or is_marker(raw[-1].text) or winning_team(totals, 1000) is not None:
                if record.moves:
                    yield record
                record, totals, rounds = Record(TICHU, 4), (0, 0), 0
            if cut:
                yield Notice(cut, refuse("line_cut_short"))
            if unfinished and not telling.moves:
                yield Notice(raw[-1].number, refuse("round_cut_short"))
    except HanpanError:
        if record.moves:
            yield record
        raise
    if record.moves:
        yield record


def _rounds(text: str) -> Iterator[list[RawLine]]:
    """Each round's lines, from its heading up to the next one."""
    lines: list[RawLine] = []
    for line in raw_lines(text):
        if starts_round(line.text):
            if lines:
                yield lines
            lines = [line]
        elif lines:
            lines.append(line)
            if len(lines) > LONGEST_ROUND:
                yield lines
                raise Unreadable(refuse("round_too_long", limit=LONGEST_ROUND), line.number)
        elif not is_marker(line.text):
            raise Unreadable(refuse("log_incomplete", section=FIRST_EIGHT), line.number)
    if not lines:
        raise Unreadable(refuse("no_game_in_file"), 1)
    yield lines


def _read_round(raw: list[RawLine]) -> tuple[Telling, int | None]:
    """The round, and the number of its last line if that was cut and had to be left out."""
    end = len(raw)
    while is_marker(raw[end - 1].text):
        end -= 1
    lines: list[Line] = []
    section, scored = FIRST_EIGHT, False
    for number, text, unfinished in raw[:end]:
        try:
            line = read_line(number, text, section)
            if scored and line.kind not in ("play", "pass", "tichu", "wish", "gift"):
                raise Unreadable(refuse("log_incomplete", section=FIRST_EIGHT))
        except Unreadable as error:
            telling = tell(lines)
            if unfinished:
                return telling, number
            telling.error = telling.error or Unreadable(error.refusal, number)
            return telling, None
        lines.append(line)
        section = line.text if line.kind == "section" else section
        scored = scored or line.kind == "result"
    telling = tell(lines)
    if telling.error and raw[end - 1].unfinished and telling.error.line == lines[-1].number:
        shorter = tell(lines[:-1])
        if not shorter.error and _could_go_on(lines[-1], telling):
            return shorter, lines[-1].number
    return telling, None


def _could_go_on(line: Line, telling: Telling) -> bool:
    """Whether the line is the start of a legal play."""
    round = telling.state.round
    if line.kind != "play" or not set(line.cards) <= set(round.hands[line.seat]):
        return False
    ranks = Counter(card.rank for card in line.cards)
    return any(ranks < Counter(card.rank for card in play.cards) for play in playable(round, line.seat))
