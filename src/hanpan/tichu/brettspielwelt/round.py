"""One round of a BrettspielWelt log, turned into moves.

The log leaves two things unsaid, so a round is tried each way until the rules accept it: which reading
a Phoenix has, and whether a bomb that follows the trick of a player who is out falls on that trick or
leads the next.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from hanpan.core.game import DEALER, Seat
from hanpan.core.record import Move
from hanpan.core.refusal import HanpanError, IllegalMove, Unreadable, refuse
from hanpan.tichu.brettspielwelt.lines import ALL_FOURTEEN, FIRST_EIGHT, Line
from hanpan.tichu.rules.actions import (
    CallGrand,
    CallTichu,
    Collect,
    Deal,
    Exchange,
    Gift,
    NoGrand,
    Pass,
    Play,
    TichuAction,
)
from hanpan.tichu.rules.cards import MAHJONG, PHOENIX
from hanpan.tichu.rules.combinations import readings
from hanpan.tichu.rules.game import TARGET, TICHU
from hanpan.tichu.rules.scoring import GRAND_STAKE


class Telling:
    """One way to understand the lines. `error` is what stopped it, if anything did."""

    def __init__(self, lines: Sequence[Line], other_phoenix: bool, bomb_on_trick: bool) -> None:
        self._other_phoenix, self._bomb_on_trick = other_phoenix, bomb_on_trick
        self.state = TICHU.start(target=TARGET.most)
        self.moves: list[Move] = []
        self.names = ["", "", "", ""]
        self.error: HanpanError | None = None
        self._number = 0
        try:
            self._tell(lines)
        except HanpanError as error:
            self.error = type(error)(error.refusal, self._number)

    @property
    def agrees(self) -> bool:
        """Whether it ends with the score that the log gives, if both have one."""
        return not self.state.points or self.moves[-1].logged in (None, self.state.points[0])

    def _tell(self, lines: Sequence[Line]) -> None:
        start = next((index for index, line in enumerate(lines) if not _deals(line)), len(lines))
        if start == len(lines):
            return
        self._deal(lines[:start], lines[start])
        self._decide_grand(lines[start:])
        for index in range(start, len(lines)):
            self._number = lines[index].number
            self._follow(lines, index)

    def _move(self, seat: Seat, action: TichuAction) -> None:
        self.state.apply(seat, action)
        self.moves.append(Move(seat, action, self._number))

    def _deal(self, lines: Sequence[Line], following: Line) -> None:
        sections: dict[str, dict[Seat, Line]] = {FIRST_EIGHT: {}, ALL_FOURTEEN: {}}
        section = FIRST_EIGHT
        for line in lines:
            if line.kind == "section":
                section = line.text
            else:
                sections[section][line.seat], self.names[line.seat] = line, line.text
        self._number = following.number
        for title, hands in sections.items():
            if len(hands) < 4:
                raise Unreadable(refuse("log_incomplete", section=title))
        dealt, seen = [], set[str]()
        for seat in range(4):
            eight, fourteen = sections[FIRST_EIGHT][seat], sections[ALL_FOURTEEN][seat]
            self._number = fourteen.number
            if len(set(fourteen.cards) - seen) != 14 or len(fourteen.cards) != 14:
                raise IllegalMove(refuse("bad_tichu_deal"))
            seen.update(fourteen.cards)
            self._number = eight.number
            if len(set(eight.cards) & set(fourteen.cards)) != 8 or len(eight.cards) != 8:
                raise IllegalMove(refuse("log_first_eight"))
            dealt.append(eight.cards + tuple(card for card in fourteen.cards if card not in eight.cards))
        self._move(DEALER, Deal(tuple(dealt)))

    def _decide_grand(self, lines: Sequence[Line]) -> None:
        for line in lines:
            if line.kind not in ("grand", "tichu"):
                break
            if line.kind == "grand" and not self._has_called(line.seat):
                self._number = line.number
                self._move(line.seat, CallGrand())
        for seat in self.state.waiting if self.state.phase == "grand" else ():
            self._move(seat, NoGrand())

    def _has_called(self, seat: Seat) -> bool:
        return bool(self.state.round.calls[seat])

    def _follow(self, lines: Sequence[Line], index: int) -> None:
        line, round = lines[index], self.state.round
        closing = round.phase == "collect"
        match line.kind:
            case "grand" if round.calls[line.seat] != GRAND_STAKE:
                self._move(line.seat, CallGrand())
            case "tichu" if not self._has_called(line.seat):
                self._move(line.seat, CallTichu())
            case "give":
                self._move(line.seat, Exchange(line.cards))
            case "pass" if closing and line.seat == round.trick[-1].seat:
                self._move(DEALER, Collect())
            case "pass":
                self._move(line.seat, Pass())
            case "play":
                self._play(line, _neighbour(lines, index, 1))
            case "wish":
                before = _neighbour(lines, index, -1)
                if not before or before.kind != "play" or MAHJONG not in before.cards:
                    raise IllegalMove(refuse("wish_needs_mahjong"))
            case "gift":
                if closing:
                    self._move(DEALER, Collect())
                self._move(round.turn, Gift(line.seat))
            case "result":
                if not self.state.points:
                    raise IllegalMove(refuse("gift_first" if round.phase == "gift" else "result_too_early"))
                self.moves[-1] = self.moves[-1]._replace(logged=line.numbers)

    def _play(self, line: Line, following: Line | None) -> None:
        round = self.state.round
        found = readings(line.cards)
        if round.phase == "collect":
            bomb = any(reading.kind == "bomb" for reading in found)
            could_lead = round.trick[-1].seat in round.out and line.seat == round.turn
            if not bomb or (could_lead and not self._bomb_on_trick):
                self._move(DEALER, Collect())
        play = Play(line.cards)
        if len(found) == 2:
            written_lowest = found[0].kind == "straight" and line.cards[-1] is PHOENIX
            play = replace(play, phoenix=found[written_lowest != self._other_phoenix].phoenix)
        if following and following.kind == "wish" and MAHJONG in line.cards:
            play = replace(play, wish=following.numbers[0])
        self._move(line.seat, play)


def _deals(line: Line) -> bool:
    return line.kind == "hand" or (line.kind == "section" and line.text in (FIRST_EIGHT, ALL_FOURTEEN))


def _neighbour(lines: Sequence[Line], index: int, step: int) -> Line | None:
    """The next line in that direction, calls aside: they may stand anywhere."""
    index += step
    while 0 <= index < len(lines) and lines[index].kind == "tichu":
        index += step
    return lines[index] if 0 <= index < len(lines) else None


def tell(lines: Sequence[Line]) -> Telling:
    """The likeliest telling that the rules accept, or else the one that gets furthest."""
    tried = []
    for bomb_on_trick, other_phoenix in product((False, True), repeat=2):
        tried.append(Telling(lines, other_phoenix, bomb_on_trick))
        if not tried[-1].error and tried[-1].agrees:
            return tried[-1]
    return max(tried, key=lambda telling: (not telling.error, telling.error and telling.error.line))
