"""What other seats could play on a combination, for all that this seat knows. These are not estimates."""

from collections.abc import Sequence
from functools import cache

from hanpan.core.game import Seat
from hanpan.tichu import Combination, Play
from hanpan.tichu.coach.plan import Hand, first_plays, without
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.cards import ACE
from hanpan.tichu.rules.moves import plays


def _answers(at: Position, play: Combination, by: Sequence[Seat]) -> list[Combination]:
    return [each for seat in by for each in plays(at.may_hold(seat), play) if _has_room(at, seat, each)]


def _has_room(at: Position, seat: Seat, play: Combination) -> bool:
    """Whether the seat has enough cards for the play, beside one of another rank that it was given."""
    ranks = {card.rank for card in play.cards}
    return len(play.cards) + sum(card.rank not in ranks for card in at.given_to(seat)) <= at.view.counts[seat]


def _answer_ranks(at: Position, play: Combination, by: Sequence[Seat]) -> set[int]:
    """The ranks at which those seats could beat it in kind.

    In a combination the Phoenix has the rank that it stands for. Alone it keeps its own, above the Ace,
    since it follows a King as easily as a 2 and only the Dragon shuts it out.
    """
    in_kind = (each for each in _answers(at, play, by) if each.kind == play.kind)
    return {each.cards[0].rank if each.kind == "single" else int(each.rank) for each in in_kind}


def shut_out(at: Position, high: Combination, low: Combination, by: Sequence[Seat]) -> set[int]:
    """The ranks at which those seats could follow `low`, but not `high`."""
    if high.kind != low.kind or not high.beats(low):
        return set()
    return _answer_ranks(at, low, by) - _answer_ranks(at, high, by)


def span(ranks: set[int]) -> dict[str, int]:
    """The params `low` and `high`, if there is more than one rank up to the Ace to name."""
    plain = [rank for rank in ranks if rank <= ACE]
    return {"low": min(plain), "high": max(plain)} if len(plain) > 1 else {}


def _may_lose_lead(at: Position, play: Combination) -> bool:
    if play.kind == "dog":
        return bool(at.view.counts[at.partner] or at.view.counts[at.previous])
    return bool(_answers(at, play, at.opponents))


def _is_free_to_run(at: Position, move: Play) -> bool:
    """It keeps the lead, and neither a wish nor the partner's call stands in the way of what follows."""
    wish = move.wish or (None if at.reading(move).holds(at.view.wish or -1) else at.view.wish)
    partners = at.may_hold(at.partner) if at.view.counts[at.partner] else ()
    is_bound = any(card.rank == wish for card in (*at.after(move), *partners))
    return not is_bound and not at.calling(at.partner) and not _may_lose_lead(at, at.reading(move))


def can_run_out(at: Position, move: Play) -> bool:
    """Whether the opponents can beat neither the move, nor any play of the rest but one, which goes last."""

    @cache
    def runs(hand: Hand, spare: int) -> bool:
        if spare < 0 or not hand:
            return spare >= 0
        firsts = first_plays(hand)
        return any(runs(without(hand, play.cards), spare - _may_lose_lead(at, play)) for play in firsts)

    return not at.after(move) or (_is_free_to_run(at, move) and runs(at.after(move), 1))
