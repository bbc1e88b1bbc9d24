"""What a view says about the other hands."""

from array import array

from hanpan.tichu import TichuView
from hanpan.tichu.bots.convert import offset_of, to_bits, to_move
from hanpan.tichu.bots.kernel.cards import DECK, MAHJONG, of_rank
from hanpan.tichu.rules.events import Collected, Exchanged, LeadPassed, Passed, Played, WishMet


def gather_clues(view: TichuView) -> tuple["array[int]", "array[int]"]:
    """For `deal_worlds`: the cards that each seat certainly holds, and the wishes that were not met."""
    known = [0] * 4
    if view.phase not in ("grand", "exchange"):
        for offset, card in enumerate(view.given, 1):
            known[offset] = to_bits([card])
        for event in view.log:
            if isinstance(event, Exchanged):
                known[offset_of(view, event.leader)] |= MAHJONG
    gone = to_bits(view.played)
    unmet = [number for row in _unmet_wishes(view) for number in row]
    return array("q", [cards & ~gone for cards in known]), array("q", unmet)


def _unmet_wishes(view: TichuView) -> list[list[int]]:
    """The turns on which another seat would have had to meet the wish if it could."""
    unmet: list[list[int]] = []
    top = wish = 0
    for event in view.log:
        if isinstance(event, Collected | LeadPassed):
            top = 0
        elif isinstance(event, WishMet):
            wish = 0
        elif isinstance(event, Passed) and wish:
            unmet.append([offset_of(view, event.seat), top, wish, 0])
        elif isinstance(event, Played):
            seat, move = offset_of(view, event.seat), to_move(event.combination)
            if wish and not move & of_rank(wish) and not (top and event.combination.kind == "bomb"):
                unmet.append([seat, top, wish, 0])
            for row in unmet:
                row[3] |= move & DECK if row[0] == seat else 0
            top, wish = move, event.wish or wish
    return [row for row in unmet if row[0]]
