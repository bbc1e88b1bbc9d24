"""A frame as its difference from the one before, so that what is sent does not grow with the match."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from hanpan.core.game import Event
from hanpan.table.answers import TableInfo, Update
from hanpan.table.frames import choices_of
from hanpan.table.log import Table

_Fields = dict[str, Any]
_Layout = tuple[list[str], Callable[[Any], tuple[Any, ...]]]


class _Own(NamedTuple):
    view: Mapping[str, Any]
    choices: Any


class _Shared(NamedTuple):
    view: _Fields
    added: _Fields
    table: _Fields


class Moment:
    """What some seats are shown at one time. What they all see is built, and compared, only once."""

    def __init__(
        self, table: Table, info: TableInfo, events: Sequence[Event], seats: Iterable[int | None]
    ) -> None:
        self._seq, self._info, self._events = table.seq, info, list(events)
        self._view = table.state.view(None) if table.setup.started else None
        self._own = {
            seat: _Own({} if seat is None else table.state.own_fields(seat), choices_of(table, seat))
            for seat in (seats if table.setup.started else ())
        }
        self._name = object()
        """Stands for this moment in later ones, which would otherwise keep every earlier one alive."""
        self._since: dict[object, _Shared] = {}

    def update_since(self, earlier: "Moment", seat: int | None) -> Update | None:
        """`None` if only a whole frame can say it. It follows from what the seat saw then and sees now."""
        old, new = earlier._own.get(seat), self._own.get(seat)
        if old is None or new is None or (choices := _changed(old.choices, new.choices)) is None:
            return None
        if earlier._name not in self._since:
            self._since[earlier._name] = self._shared_since(earlier)
        view, added, table = self._since[earlier._name]
        if new.view:
            own = {name: value for name, value in new.view.items() if value != old.view[name]}
            view = own | {name: view[name] for name in view if name not in new.view}
            added = {name: added[name] for name in added if name not in new.view}
        return Update(self._seq, self._events, view, added, choices, table)

    def _shared_since(self, earlier: "Moment") -> _Shared:
        view, added = {}, {}
        for name, value in (_changed(earlier._view, self._view) or {}).items():
            before = getattr(earlier._view, name)
            if type(value) is tuple and before and value[: len(before)] == before:
                added[name] = value[len(before) :]
            else:
                view[name] = value
        return _Shared(view, added, _changed(earlier._info, self._info) or {})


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
