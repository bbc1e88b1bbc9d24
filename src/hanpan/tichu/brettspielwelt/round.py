"""One round of a BrettspielWelt log, turned into moves.

The log leaves two things unsaid, so a round is tried each way until the rules accept it: which reading
a Phoenix has, and whether a bomb that follows the trick of a player who is out falls on that trick or
leads the next.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product, takewhile

from hanpan.core.game import DEALER, Seat
from hanpan.core.record import Move, Notice
from hanpan.core.refusal import HanpanError, IllegalMove, Unreadable, refuse
from hanpan.tichu.brettspielwelt.lines import ALL_FOURTEEN, FIRST_EIGHT, Line, ends_like_a_card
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
from hanpan.tichu.rules.cards import DRAGON, MAHJONG, PHOENIX
from hanpan.tichu.rules.combinations import readings
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.options import HIGHEST_TARGET
from hanpan.tichu.rules.scoring import GRAND_STAKE


class Telling:
    """One way to understand the lines. `error` is what stopped it, if anything did."""

    def __init__(self, lines: Sequence[Line], other_phoenix: bool, bomb_on_trick: bool) -> None:
        self._other_phoenix, self._bomb_on_trick = other_phoenix, bomb_on_trick
        self.state = TICHU.start(target=HIGHEST_TARGET)
        self.moves: list[Move] = []
        self.notices: list[Notice] = []
        self._named = [Counter(line.text for line in lines if _names(line, seat)) for seat in range(4)]
        self.error: HanpanError | None = None
        self._number = 0
        try:
            self._tell(lines)
        except HanpanError as error:
            self.error = type(error)(error.refusal, self._number)

    @property
    def names(self) -> list[str]:
        """Where a seat changed hands in mid-round, it is whoever made more of its moves."""
        return [max(named, key=named.__getitem__, default="") for named in self._named]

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
                sections[section][line.seat] = line
        self._number = following.number
        for title, hands in sections.items():
            if len(hands) < 4:
                raise Unreadable(refuse("log_incomplete", section=title))
        dealt, seen = [], set[str]()
        for seat in range(4):
            eight, fourteen = sections[FIRST_EIGHT][seat], sections[ALL_FOURTEEN][seat]
            self._number = fourteen.number
            if len(set(fourteen.cards) - seen) != 14 or len(fourteen.cards) != 14 or self._has_more(fourteen):
                raise IllegalMove(refuse("bad_tichu_deal"))
            seen.update(fourteen.cards)
            self._number = eight.number
            if (
                len(set(eight.cards) & set(fourteen.cards)) != 8
                or len(eight.cards) != 8
                or self._has_more(eight)
            ):
                raise IllegalMove(refuse("log_first_eight"))
            dealt.append(eight.cards + tuple(card for card in fourteen.cards if card not in eight.cards))
        self._move(DEALER, Deal(tuple(dealt)))

    def _has_more(self, hand: Line) -> bool:
        """A word like a card belongs to the name only if another line has that name too."""
        return ends_like_a_card(hand.text) and self._named[hand.seat][hand.text] == 1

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
        if round.played_out and self._is_leftover(lines, index):
            if all(notice.what.code != "moves_after_end" for notice in self.notices):
                self.notices.append(Notice(line.number, refuse("moves_after_end")))
            return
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
                self._call_first(line.seat, lines[index + 1 :])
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

    def _is_leftover(self, lines: Sequence[Line], index: int) -> bool:
        """Whether this is a move that the site still took after the play that ended the round."""
        line = lines[index]
        if line.kind == "gift" and self.state.phase != "gift":
            last = next(each for each in reversed(lines[:index]) if each.kind in ("play", "gift"))
            return last.cards == (DRAGON,)
        return line.kind in ("play", "pass") or (line.kind == "tichu" and not self._has_called(line.seat))

    def _call_first(self, seat: Seat, following: Sequence[Line]) -> None:
        """The site may write a call just after the first play that it was made with."""
        if self.state.round.has_played[seat] or self._has_called(seat):
            return
        for line in takewhile(lambda line: line.kind in ("tichu", "wish"), following):
            if line.kind == "tichu" and line.seat == seat:
                self._move(seat, CallTichu())
                self.notices.append(Notice(line.number, refuse("call_logged_late")))
                return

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


def _names(line: Line, seat: Seat) -> bool:
    return line.kind != "section" and line.seat == seat and bool(line.text)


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
