"""Hosts that keep everything in memory, and players of their sets."""

import json
import re
from random import Random

from hanpan.browser.host import BrowserHost
from hanpan.browser.storage import BrowserStore
from hanpan.core.refusal import HanpanError
from hanpan.service.routes import ROUTES
from hanpan.service.routing import Call
from hanpan.service.sets.terms import Terms
from hanpan.table.due import due_next, entry_when_due
from hanpan.table.log import Entry
from hanpan.table.question import question_for
from hanpan.table.setup import hashed


def set_of(spec, **more):
    state = spec.game.start()
    usual = {"options": state.options, "levels": (spec.usual_level,) * state.players, "seed": "test"}
    return Terms(version=2, game=spec.name, weights=spec.weights(), **usual | more)


class Database:
    """Does what `database.ts` does."""

    def __init__(self):
        self.logs, self.listings, self.texts = {}, {}, {}

    async def __call__(self, operation, arguments):
        match operation, *json.loads(arguments):
            case "create", listing, _ if listing["id"] in self.logs:
                return json.dumps({"error": "ConstraintError"})
            case "create", listing, bodies:
                value = self.logs[listing["id"]] = bodies
                self.listings[listing["id"]] = listing
            case "append", id, _, body:
                value = self.logs[id].append(body)
            case "read", id, start:
                value = self.logs.get(id, [])[start:]
            case "relist", listing:
                value = self.listings[listing["id"]] = listing
            case "summaries", ids:
                value = [self.listings[id]["summary"] for id in ids if id in self.listings]
            case "getText", kind, id:
                value = self.texts.get((kind, id))
            case "putText", kind, id, body:
                value = self.texts.setdefault((kind, id), body)
            case "textsBetween", kind, first, last:
                value = [body for key, body in self.texts.items() if (kind, first) <= key <= (kind, last)]
        return json.dumps({"value": value})


class Site:
    """A browser's own host, or with `public` one that several players share as they do a server."""

    def __init__(self, run, public=False):
        self.run, self.database = run, Database()
        self.host = BrowserHost(BrowserStore(self.database))
        if public:
            self.host.is_public = True


class Person:
    def __init__(self, site, name):
        self.site, self.name = site, name
        self.player = hashed(name) if site.host.is_public else "me"

    def ask(self, path, body=None):
        """The answer, or the code of the refusal."""
        for route in ROUTES:
            found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path), path)
            if found and route.method == ("GET" if body is None else "POST"):
                call = Call(self.site.host, "", json.dumps(body).encode())
                try:
                    return json.loads(
                        self.site.run(route.answer(call, found.groupdict(), lambda: self.player)).text
                    )
                except HanpanError as error:
                    return error.refusal.code
        raise LookupError(path)

    def begin(self, id, **more):
        answer = self.ask(f"/sets/{id}/table", {"name": self.name, **more})
        return answer["id"] if isinstance(answer, dict) else answer

    def play(self, id, choose=None, **more):
        """The next deal of a set."""
        return self.finish(self.begin(id, **more), choose)

    def finish(self, id, choose=None, rounds=1, hinted=False):
        """As `strong` plays, but for what `choose(question, moves_so_far)` returns."""

        async def play_on():
            live, made = await self.site.host.tables.get(id), 0
            table = live.table
            while table.rounds < rounds:
                for due in due_next(table):
                    action = None
                    if due.kind == "dealer":
                        action = table.game.dealer_move(table.state, Random(table.rounds))
                    elif due.kind != "weights":
                        action = (question := question_for(table, due)) and question._replace(
                            for_person=False
                        ).answer()
                    if due.kind == "clock":
                        if hinted:
                            await live.note_hint(due.seat)
                        action = (choose and not question.forced and choose(question, made)) or action
                        made += 1
                    if action is not None or due.kind != "cut_in":
                        entry = entry_when_due(table, due, action, 0)
                        entry = Entry(0, move=entry.move) if due.kind == "clock" else entry
                        await live.commit(lambda *_, entry=entry: entry)
                        break
            return table

        return self.site.run(play_on())

    def tables(self, id):
        """Each table's rows, as the name, the place and the scores."""
        return [
            [
                (row["name"], row["place"], [cell and cell["score"] for cell in row["cells"]])
                for row in table["rows"]
            ]
            for table in self.ask(f"/sets/{id}")["tables"]
        ]

    def row(self, id, name=None):
        tables = self.ask(f"/sets/{id}")["tables"]
        return next(row for table in tables for row in table["rows"] if row["name"] == (name or self.name))

    def difference(self, id, name, deal=1):
        return self.ask(f"/sets/{id}/differences/{deal}/{self.row(id, name)['entrant']}")

    def link(self, id):
        return self.ask(f"/sets/{id}/results")["code"]

    def open(self, id, code):
        return self.ask(f"/sets/{id}/results", {"code": code})


def as_level(level):
    return lambda question, _: question._replace(level=level, for_person=False).answer()
