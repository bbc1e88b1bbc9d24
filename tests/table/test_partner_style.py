from dataclasses import asdict

from hanpan.core.bot import PartnerStyle
from hanpan.games import GAMES
from hanpan.table.due import Due
from hanpan.table.log import Entry, Table
from hanpan.table.messages import NewTable
from hanpan.table.question import question_for
from hanpan.table.requests import new_setup
from hanpan.table.setup import Settings, Setup


def styles(game):
    spec, settings = GAMES[game], Settings(conventions=False, calls="bold")
    setup = new_setup(spec, "me", NewTable(game=game, bots="strong", settings=settings))
    table = Table(spec, "", None, Entry(0, setup))
    table.state.legal = lambda _seat: ["one move", "another"]
    return [question_for(table, Due(0, "bot", seat)).style for seat in (1, 2, 3)]


def test_only_a_persons_partner_is_told_how_to_play():
    assert styles("tichu") == [None, PartnerStyle(conventions=False, calls="bold"), None]
    assert styles("parade") == [None] * 3


def test_a_setup_from_before_the_choice_has_the_usual_partner():
    stored = asdict(new_setup(GAMES["tichu"], "me", NewTable(game="tichu", bots="strong")))
    del stored["settings"]["conventions"], stored["settings"]["calls"]
    for chair in stored["chairs"]:
        del chair["own_bot"]
    settings = Setup.from_json(stored).settings
    assert (settings.conventions, settings.calls) == PartnerStyle()
