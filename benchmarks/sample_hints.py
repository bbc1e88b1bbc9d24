"""Prints hints from fresh rounds, each with all that its seat can see, for somebody else to judge.

Half of them are tense: see `sampled_decisions.py`. Ask of each: is every statement true,
and does the reason separate the hint's move from the other one?
"""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from statistics import median
from typing import Any

from benchmarks.sampled_decisions import sampled_decision
from benchmarks.study import Row, run_trials, study_parser, timed
from hanpan.coach.board import compare
from hanpan.coach.findings import ShownMove
from hanpan.core.words import LANGS
from hanpan.games import GAMES
from hanpan.parade import ParadeView
from hanpan.tichu import TichuView
from hanpan.tichu.coach.position import Position

NAMES = ("Me", "Ben", "Cho", "Dan", "Eve", "Flo")
KEY = """Turns go Me, Ben, Cho, Dan, and so on.
In Tichu, Cho is my partner. A card is its rank (T is the 10) and its suit.
In Parade a card is its colour (k is black) and its value. Cards join the line at its right end."""


def _listed(cards: Iterable[str]) -> str:
    return " ".join(cards) or "-"


def _tichu(view: TichuView) -> Iterator[str]:
    seats = (
        f"{name} {count}" + (f" (called {stake})" if stake else "")
        for name, count, stake in zip(NAMES, view.counts, view.calls, strict=False)
    )
    out = _listed(NAMES[seat] for seat in view.out)
    yield f"Phase: {view.phase}. Cards held: {', '.join(seats)}. Out: {out}"
    if view.phase not in ("grand", "exchange"):
        plays = "; ".join(f"{NAMES[each.seat]} {_listed(each.combination.cards)}" for each in view.trick)
        passed = _listed(NAMES[seat] for seat in view.passed)
        yield f"Trick: {plays or '- (my lead)'}. Points in it: {view.trick_points}. Passed since: {passed}"
        yield f"Wish: {view.wish or '-'}. I gave Ben, Cho and Dan: {_listed(view.given)}"
        yield f"Unseen: {_listed(Position(view).unseen)}"


def _parade(view: ParadeView) -> Iterator[str]:
    yield f"Phase: {view.phase}. Pile: {view.pile}. Last round: {'no' if view.last_turns is None else 'yes'}"
    for name, cards, total in zip(NAMES, view.collections, view.score.totals, strict=False):
        yield f"{name} has collected {_listed(cards)} (score now {total})"
    yield f"Line: {_listed(view.line)}"


def _move(move: ShownMove, lang: str) -> str:
    if move.to:
        return ", ".join(f"{card} to {NAMES[seat]}" for card, seat in zip(move.cards, move.to, strict=True))
    return move.name.spoken(lang, NAMES) + (f" [{_listed(move.cards)}]" if move.cards else "")


def trial(games: list[str], seed: str, lang: str, number: int) -> Row:
    game = games[number % len(games)]
    turn = sampled_decision(game, seed, number // len(games), tense=number // len(games) % 2 == 1)
    advice, seconds = timed(partial(compare, GAMES[game].coach(), turn.view, turn.legal))
    describe: Any = _tichu if isinstance(turn.view, TichuView) else _parade
    lines = [
        *describe(turn.view),
        f"My hand: {_listed(turn.view.hand)}",
        f"HINT: {_move(advice.move.move, lang)}",
        f"COMPARED WITH: {_move(advice.other.move, lang) if advice.other else '- (no alternative)'}",
        *([f"AIM: {advice.reason.aim.spoken(lang, NAMES)}"] if advice.reason.aim else []),
        f"WHY: {' '.join(why.spoken(lang, NAMES) for why in advice.reason.in_full)}",
    ]
    text = "\n  ".join([f"{number + 1}. {game}", *lines])
    return {"text": text, "seconds": seconds, "reasons": [why.id for why in advice.reason.in_full]}


def main() -> None:
    parser = study_parser(__doc__)
    parser.add_argument("--hints", type=int, default=200)
    parser.add_argument("--game", choices=GAMES, help="by default the games take turns")
    parser.add_argument("--seed", default=secrets.token_hex(4), help="by default a new one")
    parser.add_argument("--lang", choices=LANGS, default="en")
    wanted = parser.parse_args()
    games = [wanted.game] if wanted.game else list(GAMES)
    rows = run_trials(partial(trial, games, wanted.seed, wanted.lang), wanted.hints, wanted)
    print(f"Seed {wanted.seed}. {KEY}", *(row["text"] for row in rows), sep="\n\n")
    counts, seconds = Counter(why for row in rows for why in row["reasons"]), [row["seconds"] for row in rows]
    print("\nReasons:", ", ".join(f"{id.removeprefix('why-')} {times}" for id, times in counts.most_common()))
    print(f"CPU-seconds a hint: median {median(seconds):.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main()
