"""Seeded requests that every host must answer alike: each route, card and option, in both languages."""

import json
from pathlib import Path
from random import Random

from hanpan import parade, tichu
from hanpan.core.options import Switch
from hanpan.core.words import LANGS
from tests.support.coach import casual_parade, rash_grand
from tests.support.play import random_record

CASES = Path(__file__).parents[1] / "cases"
ODD_TABLES = [
    {"name": " 민수\u202e ", "players": None, "settings": {"pace": "quick"}},
    {"name": "x" * 21},
    {"bots": "exec:ls"},
    {"players": "4"},
    {"settings": {"window_ms": -1}},
    {"settings": {"hints": 1}},
    {"colour": "red"},
]


def values_of(option):
    """The last is refused."""
    return (
        [True, False, "yes"] if isinstance(option, Switch) else [option.least, option.most, option.most + 1]
    )


def questions(spec):
    rng, game = Random(1), spec.name
    yield from map(json.loads, (CASES / f"{game}.jsonl").read_text("utf-8").splitlines())
    if game == "tichu":
        for card in tichu.DECK:
            led, *others = rng.sample([each for each in tichu.DECK if each != card], 4)
            for trick, hand in (([], [card, *others]), ([led], [card, *others]), ([], others)):
                yield {"game": game, "hand": " ".join(hand), "trick": trick, "play": card}
        yield {"game": game, "hand": "봉황 용 개 참새", "trick": [], "play": "봉황"}
        scoring = {"card_points": [200, 0], "calls": [200, 0, 100, 0], "first": 0}
    else:
        for card in parade.DECK:
            line = rng.sample([each for each in parade.DECK if each != card], 12)
            yield {"game": game, "line": " ".join(line), "play": card}
        yield {"game": game, "line": "초록 3, 검정 10", "play": "초록 0"}
        scoring = {"collections": ["k1 k2 r9", "k5 r1 r2 r3"]}
    for option in spec.game.options:
        yield from ({"game": game, **scoring, "options": {option.name: each}} for each in values_of(option))


def finished_game(spec):
    return rash_grand(target=1) if spec.name == "tichu" else casual_parade()


def run(spec, ask, table_of):
    """`ask(path, body=None)` gives an answer's JSON, and `table_of(record)` a table with its moves."""
    for question in questions(spec):
        for lang in LANGS:
            ask(f"/judge?lang={lang}", question)
    for path, body in [("/judge", "{"), ("/judge?lang=fr", {}), ("/tables", []), ("/uploads", "no game")]:
        ask(path, body)

    wanted = {"game": spec.name, "bots": "casual"}
    for fields in ODD_TABLES:
        ask("/tables", wanted | fields)
    for seed, option in enumerate(spec.game.options):
        for value in values_of(option):
            ask("/tables", wanted | {"options": {option.name: value}})
        for value in values_of(option)[:-1]:
            record = random_record(spec.game, seed, option.only_for_players, **{option.name: value})
            [uploaded] = ask("/uploads", record.dumps())
            ask(f"/reviews/{uploaded['id']}/1/1/positions")

    record = finished_game(spec)
    table = table_of(record)
    for path in ("record", "results", "replay", "replay?round=1&seat=2", "replay?round=9", "why/1/0"):
        ask(f"/tables/{table}/{path}")
    seq = ask(f"/tables/{table}/why/1/1")[-2]["seq"]
    ask(f"/tables/{table}/why/1/1/{seq}")
    ask(f"/reviews/{table}")
    ask(f"/reviews/{table}/1/0")
    ask(f"/reviews/{table}/2/0")

    seq = [place for place, move in enumerate(record.moves) if move.seat == 0 and move.action.do == "play"][1]
    hand = ask(puzzle := f"/puzzles/{table}/1/0/{seq}")["view"]["hand"]
    for card in hand:
        ask(f"{puzzle}/preview", {"cards": [card]})
    ask(f"{puzzle}/answer", {"action": None})
    ask(f"/tables/{ask(f'/reviews/{table}/1/0/retry', {'seq': seq})['id']}/analysis", {"cards": hand[:1]})
    for step in range(3):
        ask(f"/reviews/{table}/1/0/{seq}/analysis", {"step": 3 * step})
    ask(f"/analysis/{spec.name}", {"position": {"hand": hand}, "step": 1})
    for typed in (hand, [], "?"):
        ask(f"/play-out/{spec.name}", {"asked": {"hand": typed}})

    made = ask("/sets", {"game": spec.name, "deals": 2, "title": "목요일"})["id"]
    for path, body in [("", None), ("/weeks", None), ("/results", None), ("/results", {"code": ""})]:
        ask(f"/sets/{made}{path}", body)
    for name in ("", "민수"):
        ask(f"/sets/{made}/table", {"name": name})
    challenge = ask(f"/reviews/{table}/1/0/challenge", {"name": "민수"})
    ask(f"/sets/{challenge['id']}/differences/1/{challenge['tables'][0]['rows'][0]['entrant']}")
    ask(f"/daily/{spec.name}")
