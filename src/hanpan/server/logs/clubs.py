"""One exchange with a club: find it, replace its links, take the allowed edits, and give the news."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any, Final

import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.limits import Limits
from hanpan.server.logs import club_keys
from hanpan.server.logs.club_keys import Access
from hanpan.server.logs.club_rights import news_for, refusal_of, table_of
from hanpan.server.logs.edits import KEY, Edit, Exchange, read_edits
from hanpan.server.logs.storage import CLUB, Log

_MEMBERS_SHARE: Final = 1 / 16
"""Of a club's room, for what members add between two of the organiser's changes."""
_TABLE_SHARE: Final = 1 / 256
_ORGANISERS_SHARE: Final = 1 / 4
"""Kept free for the organiser."""


def exchange(
    connection: sa.Connection,
    keys: list[str],
    sent: Exchange,
    limits: Limits,
    create: Callable[[Log, str], None],
) -> dict[str, Any]:
    """An organiser's first delivery makes the club."""
    edits, refused = read_edits(sent.edits)
    access = club_keys.find(connection, keys)
    if not access and edits and sent.links and sent.links.organiser == keys[0]:
        club_keys.create(connection, sent.links)
        access = club_keys.find(connection, keys)
    if not access:
        raise Denied(404, "club_not_found")

    log = Log(connection, access.club, lock=bool(edits))
    if not log.game:
        if access.role != "organiser" or not edits:
            raise Denied(404, "club_not_found")
        create(log, CLUB)
        club_keys.note_replaced(log, sent.former)

    allowed = []
    for edit in log.lacking(edits):
        if code := refusal_of(log, access, edit):
            refused[edit.id] = code
        else:
            allowed.append(edit)
    if allowed:
        add = _add_organisers if access.role == "organiser" else _add_entries
        refused |= add(log, access, allowed, limits.club_bytes)

    if access.role == "organiser" and sent.links and club_keys.replace_links(log, sent.links, sent.former):
        access = club_keys.find(connection, keys) or access
    news = log.after(sent.cursor)
    return {
        "edits": news_for(log, access, news),
        "cursor": news.cursor,
        "whole": news.whole,
        "refused": refused,
        "links": club_keys.links_shown(connection, access),
        "tables": {row.table_id: key for key, row in access.held.items() if row in access.codes.values()},
        "replaced": access.replaced,
        "known": list(access.held),
        "alone": not access.reads_all_tables,
    }


def _add_organisers(log: Log, _: Access, edits: list[Edit], most_bytes: int) -> dict[str, str]:
    left_out = log.append(edits, most_bytes - log.size)
    tables = [edit for edit in edits if edit.key.startswith("table:") and edit.id not in left_out]
    codes = {
        str(it.value.get("code")): it.key.partition(":")[2] for it in tables if isinstance(it.value, dict)
    }
    club_keys.add_codes(log, {code: table for code, table in codes.items() if re.fullmatch(KEY, code)})
    club_keys.renew_members_share(log)
    return dict.fromkeys(left_out, "club_full")


def _add_entries(log: Log, access: Access, edits: list[Edit], most_bytes: int) -> dict[str, str]:
    """Each key has a share of the club's room, so that none can fill it."""
    members = next((row for row in access.held.values() if row.role == "members"), None)
    by_key = defaultdict[sa.Row[Any], list[Edit]](list)
    for edit in edits:
        by_key[members or access.codes[table_of(edit.key) or ""]].append(edit)
    left_out = []
    for key, own in by_key.items():
        share = most_bytes * (_MEMBERS_SHARE if members else _TABLE_SHARE) - key.spent
        before = log.size
        left_out += log.append(own, int(min(share, most_bytes * (1 - _ORGANISERS_SHARE) - before)))
        club_keys.spend(log, key, log.size - before)
    return dict.fromkeys(left_out, "club_entries_full")
