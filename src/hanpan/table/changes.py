"""A frame as its difference from the one before, so that what is sent does not grow with the match.

A library's patch takes some fifty times as long: see `benchmarks/updates.py`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from hanpan.core.game import Event
from hanpan.table.answers import TableInfo, Update
from hanpan.table.frames import choices_of, info_of_play
from hanpan.table.log import Table

_Fields = dict[str, Any]
_Layout = tuple[list[str], Callable[[Any], tuple[Any, ...]]]


class Moment:
    """What some seats are shown at one time. What they all see is built, and compared, only once."""

    __slots__ = ("_events", "_in_play", "_name", "_own", "_seq", "_settled", "_since", "_view")

    def __init__(
        self,
        table: Table,
        settled: _Fields,
        now: float,
        events: Sequence[Event],
        seats: Iterable[int | None],
    ) -> None:
        """`settled` is the table's `settled_info`: at best the same object as in the moment before."""
        self._seq, self._events = table.seq, list(events)
        self._settled, self._in_play = settled, info_of_play(table, now)
        self._view = table.state.view(None) if table.setup.started else None
        self._own = {
            seat: ({} if seat is None else table.state.own_fields(seat), choices_of(table, seat))
            for seat in (seats if table.setup.started else ())
        }
        self._name = object()
        """Stands for this moment in later ones, which would otherwise keep every earlier one alive."""
        self._since: dict[object, Update] = {}

    @property
    def info(self) -> TableInfo:
        return TableInfo(**self._settled, **self._in_play)

    def update_since(self, earlier: "Moment", seat: int | None) -> Update | None:
        """`None` if only a whole frame can say it. It follows from what the seat saw then and sees now.

        Seats for which nothing of their own has changed get the same object.
        """
        if seat not in earlier._own or seat not in self._own:
            return None
        (old_own, old_choices), (own, new_choices) = earlier._own[seat], self._own[seat]
        if (choices := _changed(old_choices, new_choices)) is None:
            return None
        if (shared := self._since.get(earlier._name)) is None:
            shared = self._since[earlier._name] = self._shared_since(earlier)
        view, added = shared.view, shared.added
        if not (own.keys().isdisjoint(view) and own.keys().isdisjoint(added)):
            view, added = ({name: part[name] for name in part if name not in own} for part in (view, added))
        elif not choices and own == old_own:
            return shared
        return Update(self._seq, self._events, view | _differing(old_own, own), added, choices, shared.table)

    def _shared_since(self, earlier: "Moment") -> Update:
        view, added = _changed(earlier._view, self._view) or {}, {}
        for name, value in [*view.items()]:
            before = getattr(earlier._view, name)
            if type(value) is tuple and before and value[: len(before)] == before:
                added[name] = view.pop(name)[len(before) :]
        table = _differing(earlier._settled, self._settled) | _differing(earlier._in_play, self._in_play)
        return Update(self._seq, self._events, view, added, {}, table)


def _differing(old: Mapping[str, Any], new: Mapping[str, Any]) -> _Fields:
    return {} if old is new else {name: value for name, value in new.items() if value != old[name]}


def _changed(old: object, new: object) -> _Fields | None:
    """The fields that differ. `None` unless the two are the same, or dataclasses of one kind."""
    if old is new:
        return {}
    layout = _layout_of(type(new))
    if layout is None or type(old) is not type(new):
        return None
    names, read = layout
    pairs = zip(names, read(old), read(new), strict=False)
    return {name: now for name, was, now in pairs if was is not now and was != now}


def _layout(kind: type) -> _Layout | None:
    if not is_dataclass(kind):
        return None
    names = [field.name for field in fields(kind)]
    return names, attrgetter(*names, "__class__")  # with a single name it would not return a tuple


_layout_of: Callable[[Any], _Layout | None] = cache(_layout)
