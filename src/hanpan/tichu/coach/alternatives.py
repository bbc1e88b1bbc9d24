"""The moves that a learner has in mind, with which a hint's move is compared."""

from operator import eq
from random import Random

from hanpan.tichu import DOG, PHOENIX, CallTichu, Exchange, Pass, Play, TichuAction
from hanpan.tichu.bots.casual import Casual
from hanpan.tichu.coach.answers import can_run_out
from hanpan.tichu.coach.plan import plan
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.moves import plays


def casual_move(at: Position, legal: list[TichuAction]) -> TichuAction:
    """On the seat's turn, with no thought of a call."""
    return Casual(Random(0)).act(at.view, [each for each in legal if each != CallTichu()])


def lowest_play(at: Position) -> Play | None:
    """The lowest answer to a trick, or the longest lead with the lowest card. It heeds no wish."""
    lowest = min(
        plays(at.view.hand, at.view.top),
        key=lambda play: (
            play.kind == "bomb",
            PHOENIX in play.cards,
            DOG in play.cards,
            play.rank if at.view.top else play.cards[0].rank,
            -len(play.cards),
        ),
        default=None,
    )
    return Play(lowest.cards, lowest.phoenix) if lowest else None


def comes_to_the_same(at: Position, move: TichuAction | None, other: TichuAction | None) -> bool:
    """Two plays after which the hand cannot be stopped, or two spare singles with nothing unseen between."""
    if not isinstance(move, Play) or not isinstance(other, Play) or not at.after(move):
        return False
    if can_run_out(at, move) and can_run_out(at, other):
        return True
    low, high = sorted(map(at.reading, (move, other)), key=lambda play: play.rank)
    singles = {play.cards for play in plan(at.view.hand) if play.kind == "single" and play.cards[0].suit}
    is_between = any(low.rank <= card.rank <= high.rank for card in at.unseen)
    return {low.cards, high.cards} <= singles and not is_between


def against_the_wish(at: Position) -> list[TichuAction]:
    """What the seat might do if no wish forbade it."""
    others = (Play(play.cards, play.phoenix) for play in plays(at.view.hand, at.view.top))
    wanted = [lowest_play(at), *([Pass()] if at.view.top else others)]
    return [move for move in wanted if move and at.breaks_the_wish(move)][:1]


def other_exchanges(at: Position, move: Exchange) -> list[Exchange]:
    """`casual`'s. Then the two lowest cards for the opponents, with the best or the next for the partner."""
    low, second, third, *_ = (card for card in at.view.hand if card.suit)
    plain = [Exchange((low, gift, second)) for gift in (at.view.hand[-1], third)]
    found = [each for each in (casual_move(at, []), *plain) if isinstance(each, Exchange)]
    return [_lined_up(each, move) for each in found if _ranks(_lined_up(each, move)) != _ranks(move)]


def _lined_up(exchange: Exchange, like: Exchange) -> Exchange:
    """With the opponents' two cards the way round that differs least."""
    turned = Exchange(exchange.cards[::-1])
    return max(exchange, turned, key=lambda each: sum(map(eq, _ranks(each), _ranks(like))))


def _ranks(exchange: Exchange) -> list[int]:
    return [card.rank for card in exchange.cards]
