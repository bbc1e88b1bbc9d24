"""What holds for one play, or a pass, and not for another, with the aims that each fact bears on.

The weightiest come first. A fact's `kind`, `rank` and `size` name a combination.
"""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from hanpan.coach.adviser import Contrast
from hanpan.coach.findings import Phrase, reason
from hanpan.tichu import DOG, DRAGON, Card, Combination, Play
from hanpan.tichu.bots.analysis import Option
from hanpan.tichu.coach.answers import can_run_out, shut_out, span
from hanpan.tichu.coach.endings import Aim
from hanpan.tichu.coach.plan import Hand, broken_by, low_singles, plan, plays_needed, whole_bombs
from hanpan.tichu.coach.position import Position, described, spent
from hanpan.tichu.rules.cards import JACK

Facts: TypeAlias = Iterator[tuple[Aim, Phrase]]

RICH_TRICK: Final = 10
LOW: Final = 7
KEEPING: Final = Aim.OWN_HAND | Aim.STOPPING


def play_over(at: Position, contrast: Contrast) -> Facts:
    move, other = contrast.move, contrast.other
    play, rival = (at.reading(each) if isinstance(each, Play) else None for each in (move, other))
    left, otherwise = at.after(move), at.after(other)
    yield from _going_out(at, move, other)
    if rival and whole_bombs(left) > whole_bombs(otherwise):
        yield Aim.ANY, reason("saves-bomb" if rival.kind == "bomb" else "keeps-bomb-whole")
    if not play and at.owner == at.partner:
        yield Aim.OWN_HAND | Aim.PARTNER, reason("partner-is-winning")
    if play and play.kind == "dog" and at.view.counts[at.partner]:
        yield Aim.PARTNER, reason("dog")
    yield from _next_lead(at, contrast, 0.3)
    wished = at.view.wish or any(isinstance(each, Play) and each.wish for each in (move, other))
    yield from _in_the_way(at, play, rival, bool(wished))
    yield from shape(left, otherwise, rival)
    yield from _card_points(at, play, rival)
    least = max(JACK, play.rank + 1 if play else 0)
    if rival and len(rival.cards) > 1 and rival.rank >= least and set(rival.cards) <= set(left):
        yield Aim.ANY, reason("saves-play", **described(rival))
    if rival and rival.kind in ("single", "pair") and rival.cards[0].suit:
        count = sum(card.rank == rival.rank for card in left)
        is_split = count > sum(card.rank == rival.rank for card in otherwise) > 0
        is_mirrored = play and len(play.cards) <= 2 and splits(left, play.cards)
        if is_split and not is_mirrored and plays_needed(left) <= plays_needed(otherwise) + (not play):
            yield Aim.ANY, reason("keeps-together", rank=rival.cards[0].rank, count=count)
    yield from _cards_kept(spent(move), spent(other), left)
    yield from _next_lead(at, contrast, 0.1)
    yield from _smaller_points(at, play, rival)
    if play and len(play.cards) > len(spent(other)) > 0:
        yield Aim.OWN_HAND, reason("more-cards", count=len(play.cards), instead=len(spent(other)))


def _going_out(at: Position, move: Option, other: Option) -> Facts:
    if not at.after(move) and at.after(other):
        yield Aim.ANY, reason("goes-out")
    if at.calling(at.partner) and at.after(move) and not at.after(other):
        yield Aim.ANY, reason("would-sink-call")
    is_sure = isinstance(move, Play) and at.after(move) and can_run_out(at, move)
    if is_sure and not (isinstance(other, Play) and can_run_out(at, other)):
        yield KEEPING, reason("runs-out")


def _next_lead(at: Position, contrast: Contrast, least: float) -> Facts:
    """From the same worlds as the endings."""
    own, partners = contrast.changes["lead-0"], contrast.changes["lead-2"]
    if own.gain >= least:
        rest = plan(at.after(contrast.move))
        if len(rest) == 1 and len(plan(at.after(contrast.other))) > 1 and own.after >= 0.5:
            yield KEEPING, reason("way-out", **described(rest[0]))
        for offset, seat in ((1, at.next), (3, at.previous)):
            if at.calling(seat) and -contrast.changes[f"lead-{offset}"].gain >= least:
                yield Aim.STOPPING, reason("denies-lead", seat=seat)
        yield KEEPING | Aim.CARD_POINTS, reason("wins-lead")
    if partners.gain >= least:
        yield Aim.PARTNER | Aim.STOPPING, reason("partners-lead")
    for offset, seat in ((1, at.next), (3, at.previous)):
        ours = own.after + partners.after - own.instead - partners.instead
        if -contrast.changes[f"lead-{offset}"].gain >= least and (at.calling(seat) or ours >= least / 2):
            yield Aim.STOPPING | Aim.PARTNER, reason("denies-lead", seat=seat)


def _in_the_way(at: Position, play: Combination | None, rival: Combination | None, is_wished: bool) -> Facts:
    """What the others can play on the table as each move leaves it. Only a caller counts, if there is one."""
    view = at.view
    ours, theirs = play or view.top, rival or view.top
    if not ours or not theirs:
        return
    # Otherwise a rank does not name the cards, or a wish may leave a seat no choice among them.
    is_one_rank = ours.kind in ("single", "pair", "triple") and not is_wished
    for seat in sorted([*filter(at.calling, at.opponents)] or at.opponents, key=view.counts.__getitem__):
        if len(theirs.cards) <= view.counts[seat] < len(ours.cards) and theirs.kind != "dog":
            yield Aim.STOPPING, reason("too-many-to-follow", seat=seat, count=view.counts[seat])
        is_affected = is_one_rank and (rival or _is_still_to_play(at, seat))
        if is_affected and (ranks := span(shut_out(at, ours, theirs, [seat]))):
            yield Aim.STOPPING, reason("shuts-out", seat=seat, **ranks)
    has_turn = view.counts[at.partner] and (play or _is_still_to_play(at, at.partner))
    if has_turn and is_one_rank and (ranks := span(shut_out(at, theirs, ours, [at.partner]))):
        yield Aim.PARTNER, reason("leaves-room", **ranks)
    if has_turn and len(ours.cards) <= view.counts[at.partner] < len(theirs.cards) and ours.kind != "dog":
        yield Aim.PARTNER, reason("partner-can-follow", count=view.counts[at.partner])


def _smaller_points(at: Position, play: Combination | None, rival: Combination | None) -> Facts:
    if play and not rival and at.owner in at.opponents:
        yield Aim.ANY, reason("contests", seat=at.owner or 0)
    if play and rival and shut_out(at, play, rival, at.opponents):
        yield KEEPING, reason("harder-to-beat", **described(rival))


def _is_still_to_play(at: Position, seat: int) -> bool:
    """Whether the seat gets a turn on the last play, if those before it pass."""
    return at.view.phase == "play" and seat not in (at.owner, *at.view.passed)


def shape(left: Hand, otherwise: Hand, rival: Combination | None = None) -> Facts:
    """Of the hands that two moves leave. The second may be a play, `rival`."""
    count, instead = plays_needed(left), plays_needed(otherwise)
    broken = broken_by(left, otherwise)
    is_tidier = count < instead or (count == instead > 1 and len(left) > len(otherwise))
    if broken and is_tidier and not (rival and described(rival) == described(broken)):
        yield KEEPING, reason("keeps-whole", **described(broken))
    if count < instead and whole_bombs(left) >= whole_bombs(otherwise):
        yield KEEPING, reason("fewer-plays", count=count, instead=instead)
    if count <= instead and (few := low_singles(left)) < (more := low_singles(otherwise)):
        yield Aim.OWN_HAND, reason("fewer-lone-cards", count=few, instead=more)


def _card_points(at: Position, play: Combination | None, rival: Combination | None) -> Facts:
    points, top = at.view.trick_points, at.view.top
    if not top or at.owner == at.partner:
        return
    if play and not rival and points >= RICH_TRICK and DRAGON not in (*play.cards, *top.cards):
        yield Aim.CARD_POINTS, reason("trick-points", points=points)
    if rival and not play and points < 0:
        yield Aim.CARD_POINTS, reason("trick-costs", points=-points)
    if rival and rival.cards == (DRAGON,) and points > 0:
        yield Aim.CARD_POINTS, reason("dragon-gives-trick", points=points + DRAGON.points)


def _cards_kept(played: Hand, instead: Hand, left: Hand) -> Facts:
    """A high card that only the other move spends, or a low one that only this one gets rid of."""
    saved, gone = only_in(instead, played), only_in(played, instead)
    is_split = saved and any(card.rank == saved[-1].rank for card in played)
    if saved and not is_split and saved[-1].rank >= max([JACK, *(card.rank for card in gone)]):
        yield Aim.ANY, reason("keeps-high", **named(saved[-1]))
    if gone and gone[0].rank <= LOW and all(gone[0].rank < card.rank for card in (*saved, *instead)):
        if gone[0] == DOG:
            yield Aim.OWN_HAND, reason("dog-needs-lead")
        elif len(played) == 1 and all(card.rank > gone[0].rank or card == DOG for card in left):
            yield Aim.OWN_HAND, reason("sheds-low", rank=gone[0].rank)
    if saved and gone and len(played) == len(instead) and saved[-1].rank > max(1, gone[-1].rank):
        yield KEEPING, reason("keeps-higher", **named(saved[-1]))
    if saved and not played and saved[-1].rank > LOW:
        yield KEEPING, reason("keeps-high", **named(saved[-1]))


def splits(left: Hand, gone: Sequence[Card]) -> bool:
    """Whether a card that is gone leaves another of its rank behind."""
    return any(card.rank == each.rank for card in gone for each in left)


def only_in(cards: Hand, others: Hand) -> list[Card]:
    """By rank, the lowest first."""
    ranks, found = [card.rank for card in others], []
    for card in sorted(cards, key=lambda card: card.rank):
        if card.rank in ranks:
            ranks.remove(card.rank)
        else:
            found.append(card)
    return found


def named(card: Card) -> dict[str, str | int]:
    """The params of the message `why-card`, which leaves out the suit."""
    return {"card": "plain" if card.suit else card, "rank": card.rank}
