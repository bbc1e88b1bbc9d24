"""A table of the engine alone, with people who come and go, on a clock that the test moves."""

import itertools
import json
from random import Random

from pydantic import TypeAdapter

from hanpan.core.record import Move
from hanpan.core.refusal import HanpanError
from hanpan.games import GAMES
from hanpan.table import messages
from hanpan.table.due import due_next, entry_when_due
from hanpan.table.frames import table_info
from hanpan.table.log import Entry, Table
from hanpan.table.question import question_for
from hanpan.table.requests import entry_for, new_ticket
from hanpan.table.setup import Chair, Settings, Setup, visitor_id

_REQUESTS = TypeAdapter(messages.TableRequest)


class EngineTable:
    """Each of `seats` is a person's name, "bot" or None. A person's name is also their browser."""

    def __init__(self, seats, game="tichu", moves=None, options=None, settings=None, **more):
        chairs = tuple(
            Chair(level="casual") if seat == "bot" else Chair(player=seat, name=seat or "") for seat in seats
        )
        setup = Setup(
            game=game,
            options=options or {},
            settings=Settings(**{"pace": "instant", "window_ms": 0} | (settings or {})),
            chairs=chairs,
            host=next(chair.player for chair in chairs if chair.player),
            started=moves is not None,
            **{"seed": "test"} | more,
        )
        self.now, self.rng, self._keys = 1000.0, Random(1), itertools.count()
        self.log = [Entry(self.now, setup).dumps()]
        self.log += [Entry(self.now, move=Move(*move)).dumps() for move in moves or ()]
        spec = type("CasualSpec", (type(GAMES[game]),), {"usual_level": "casual"})()
        self._games = {game: spec}
        self.table = self.reloaded()
        self.ticket = ""
        self.gone = {}
        """Since when each browser has been closed."""

    def reloaded(self):
        return Table.load(self._games, "id", None, self.log)

    def __contains__(self, player):
        return player not in self.gone

    @property
    def setup(self):
        return self.table.setup

    @property
    def info(self):
        return table_info(self.table, self.now, self)

    @property
    def people(self):
        return [chair.player for chair in self.setup.chairs]

    def close(self, *players):
        self.gone |= dict.fromkeys(players, self.now)

    def open(self, player):
        self.gone.pop(player, None)

    def store(self, entry):
        self.table.apply(entry)
        self.log.append(entry.dumps())

    def ask(self, player, type, **fields):
        """Returns the code of the refusal, if there is one."""
        request = _REQUESTS.validate_json(json.dumps({"type": type, "key": f"k{next(self._keys)}", **fields}))
        ticket = new_ticket() if type == "ticket" else None
        self.ticket = ticket or self.ticket
        try:
            if entry := entry_for(self.table, player, request, self, self.now, ticket=ticket):
                self.store(entry)
        except HanpanError as error:
            return error.refusal.code
        return None

    def answer(self, player, asker, type="let_in"):
        return self.ask(player, type, visitor=visitor_id("id", asker))

    def step(self, for_people=False):
        """Carry out one thing that is due, if there is one. With `for_people`, a bot's choice is theirs."""
        offline = {seat: self.gone[person] for seat, person in self.setup.people if person in self.gone}
        for due in due_next(self.table, offline):
            own = for_people and due.kind == "clock"
            if due.at > self.now and not own:
                continue
            action = None
            if due.kind == "dealer":
                action = self.table.game.dealer_move(self.table.state, self.rng)
            elif due.kind in ("cut_in", "bot", "clock"):
                question = question_for(self.table, due)
                if (action := question and question.answer()) is None:
                    continue
            entry = entry_when_due(self.table, due, action, self.now)
            self.store(Entry(self.now, move=entry.move, key=f"k{next(self._keys)}") if own else entry)
            return True
        return False

    def wait(self, seconds=0):
        self.now += seconds
        while self.step():
            pass

    def play_until(self, reached):
        while not reached(self.table):
            assert self.step(for_people=True)
