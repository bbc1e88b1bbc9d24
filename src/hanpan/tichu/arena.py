"""What the arena reports of a Tichu team, and how it lists moves for a bot in another process."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from hanpan.core.game import AnyState, Seat
from hanpan.tichu.rules.actions import Exchange, TichuAction
from hanpan.tichu.rules.scoring import GRAND_STAKE, TICHU_STAKE
from hanpan.tichu.rules.view import TichuView

_CALLS = {TICHU_STAKE: "tichu", GRAND_STAKE: "grand"}


def count_calls(state: AnyState, seats: Sequence[Seat]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for result in state.view(None).rounds:
        counts["double_wins"] += result.double_win and result.out[0] in seats
        for seat in seats:
            if call := _CALLS.get(result.calls[seat]):
                counts.update({call: 1, f"{call}_made": int(result.out[0] == seat)})
    return counts


def call_rates(counts: Counter[str]) -> dict[str, float | None]:
    rates: dict[str, float | None] = {}
    for call in _CALLS.values():
        rates[f"{call}_rate"] = round(counts[call] / (2 * counts["rounds"]), 4)
        rates[f"{call}_made"] = round(counts[f"{call}_made"] / counts[call], 4) if counts[call] else None
    return rates | {"double_win_rate": round(counts["double_wins"] / counts["rounds"], 4)}


def list_moves(view: TichuView, legal: Sequence[TichuAction]) -> list[object]:
    if not isinstance(legal[0], Exchange):
        return list(legal)
    # Ten times quicker than making each of the 2,184 exchanges an object first.
    exchanges = [{"cards": cards, "do": "exchange"} for cards in permutations(view.hand, 3)]
    return [*exchanges, *legal[len(exchanges) :]]
