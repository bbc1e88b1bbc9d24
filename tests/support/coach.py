"""Games with one plain blunder by seat 0, which any sensible weights see as such."""

import re
from collections import OrderedDict
from random import Random

from hanpan import DEALER, Move, Record
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.coach import ranking
from hanpan.core.words import word_files
from hanpan.parade import PARADE
from hanpan.tichu import DECK, TICHU, CallGrand, cards
from hanpan.tichu.rules.position import position
from tests.support.tichu import deal

JUNK = "2r 2g 4b 4s 7r 7g 9b dog"  # A Grand Tichu on it costs about 90 points, far past the noise.


def played_on(record, rounds=1):
    """The record, continued by `casual` bots."""
    rng = Random(1)
    bots = [make_bot(record.game.name, "casual", rng)] * record.players
    record.moves += play_out(record.game, record.replay(), bots, rng, rounds)
    return record


def rash_grand(others=("", "", ""), rounds=1, **options):
    """Seat 0 calls Grand Tichu on junk, as its first move and the game's second."""
    moves = [Move(DEALER, deal(JUNK, *others)), Move(0, CallGrand())]
    return played_on(Record(TICHU, 4, options, moves, ["Mina", "Ben", "Cho", "Dan"]), rounds)


def second_grand():
    """A match of one round. Seat 0 calls Grand Tichu after its partner: a mistake to any network."""
    moves = [Move(DEALER, deal(JUNK, "", "", "")), Move(2, CallGrand()), Move(0, CallGrand())]
    return played_on(Record(TICHU, 4, {"target": 1}, moves, ["Mina", "Ben", "Cho", "Dan"]))


def casual_parade(players=3):
    return played_on(Record(PARADE, players))


def endgame(hands, **more):
    """All the other cards have been played."""
    rest = " ".join(card for card in DECK if card not in cards(" ".join(hands)))
    return position(hands, taken=(rest, "", "", ""), **more)


def forget():
    ranking._latest.clear()


def hurry(monkeypatch):
    """Fewer worlds, which are still plenty for a blunder."""
    monkeypatch.setattr(ranking, "_latest", OrderedDict())
    monkeypatch.setattr(ranking, "FEWEST", 2)
    monkeypatch.setattr(ranking, "FOR_THE_BEST", 2)
    monkeypatch.setattr("hanpan.tichu.coach.adviser.SEARCH_WORK", 6000)
    monkeypatch.setattr("hanpan.tichu.coach.adviser.TichuAdviser.precision", 30)


def reason_kinds(*sections):
    """The kinds of reason under the catalogue's headings that start like this."""
    parts = "".join(path.read_text("utf-8") for path in word_files("en", "reasons")).split("\n## ")
    wanted = "".join(part for part in parts if part.startswith(sections))
    return set(re.findall(r"^why-([\w-]+) =", wanted, re.MULTILINE))
