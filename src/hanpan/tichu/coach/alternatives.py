"""The moves that a person has in mind, with which the coach's move is compared."""

from collections.abc import Sequence
from operator import eq
from random import Random
from typing import Final

from hanpan.tichu import DOG, PHOENIX, CallGrand, CallTichu, Exchange, Pass, Play, TichuAction
from hanpan.tichu.bots.analysis import Option
from hanpan.tichu.bots.casual import Casual
from hanpan.tichu.coach.answers import can_run_out
from hanpan.tichu.coach.plan import whole_bombs
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.moves import bombs

FEW_CARDS: Final = 8
"""With more, nobody looks for a sure way out."""


def natural(at: Position, move: Option, moves: Sequence[Option], obvious: Sequence[Option]) -> list[Option]:
    """The obvious move, the lowest play, a pass, and then the network's other choices."""
    calls = [each for each in moves if isinstance(each, CallTichu | CallGrand)]
    if move in calls:
        return [each for each in moves if each not in calls][:1]
    if isinstance(move, Exchange):
        return [*other_exchanges(at, move), *(each for each in moves if each not in calls)]
    if not isinstance(move, Play | Pass):
        return [each for each in moves if each != move and _is_thinkable(at, each)]
    plays = [each for each in moves if isinstance(each, Play)]
    lowest = sorted(plays, key=lambda each: _lowness(at, each))[:1]
    found = [*obvious, *lowest, *(each for each in moves if not isinstance(each, Play)), *plays]
    distinct: list[Option] = [move]
    for each in found:
        if (
            each not in calls
            and (_is_thinkable(at, each) or not _is_thinkable(at, move))
            and not any(same_cards(each, old) for old in distinct)
        ):
            distinct.append(each)
    ends_round = not at.after(move) and (len(at.view.out) == 2 or at.partner in at.view.out)
    rest = [*calls, *(each for each in plays if same_cards(each, move) and not ends_round)]
    return distinct[1:] or [each for each in rest if each not in calls or _is_thinkable(at, each)]


def same_cards(one: Option, other: Option) -> bool:
    if not isinstance(one, Play) or not isinstance(other, Play):
        return one == other
    return sorted(card.rank for card in one.cards) == sorted(card.rank for card in other.cards)


def _is_thinkable(at: Position, move: Option) -> bool:
    """Few would call too late, bomb their own team's play, or play cards out of their bomb."""
    if isinstance(move, CallTichu):
        return not at.view.out
    if not isinstance(move, Play) or not at.after(move):
        return True
    if at.reading(move).kind == "bomb":
        return at.owner in (at.next, at.previous)
    return not bombs(at.view.hand) or whole_bombs(at.after(move)) == whole_bombs(at.view.hand)


def _lowness(at: Position, move: Play) -> tuple[bool, bool, bool, float, int]:
    """The lowest answer to a trick comes first, or the longest lead with the lowest card."""
    play = at.reading(move)
    rank = play.rank if at.view.top else play.cards[0].rank
    return play.kind == "bomb", PHOENIX in play.cards, DOG in play.cards, rank, -len(play.cards)


def casual_move(at: Position, legal: Sequence[TichuAction]) -> TichuAction:
    """On the seat's turn, with no thought of a call."""
    return Casual(Random(0)).act(at.view, [each for each in legal if each != CallTichu()])


def ways_out(at: Position, legal: Sequence[TichuAction]) -> list[Option]:
    """The plays that go out, or else are sure to. None is tempting while the partner has a call."""
    plays: list[Play] = [each for each in legal if isinstance(each, Play) and each.wish is None]
    if at.calling(at.partner):
        return []
    sure = (each for each in plays if len(at.view.hand) <= FEW_CARDS and can_run_out(at, each))
    return [
        *([each for each in plays if not at.after(each)] or sorted(sure, key=lambda each: _lowness(at, each)))
    ]


def other_exchanges(at: Position, move: Option) -> list[Exchange]:
    """`casual`'s. Then the two lowest cards for the opponents, with the best or the next for the partner."""
    assert isinstance(move, Exchange)
    in_bombs = {card for bomb in bombs(at.view.hand) for card in bomb.cards}
    spare = [card for card in at.view.hand if card not in in_bombs]
    found = [casual_move(at, [])]
    if len(suited := [card for card in spare if card.suit]) > 3:
        found += [Exchange((suited[0], gift, suited[1])) for gift in (spare[-1], suited[2])]
    lined_up = (_lined_up(each, move) for each in found if isinstance(each, Exchange))
    return [each for each in lined_up if _ranks(each) != _ranks(move)]


def _lined_up(exchange: Exchange, like: Exchange) -> Exchange:
    """With the opponents' two cards the way round that differs least."""
    turned = Exchange(exchange.cards[::-1])
    return max(exchange, turned, key=lambda each: sum(map(eq, _ranks(each), _ranks(like))))


def _ranks(exchange: Exchange) -> list[int]:
    return [card.rank for card in exchange.cards]
