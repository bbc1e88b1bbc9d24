"""Why one play rather than another. In every function the weightiest reasons come first."""

from typing import Final

from hanpan.coach.findings import reason
from hanpan.tichu import DRAGON, MAHJONG, PHOENIX, Combination
from hanpan.tichu.coach.answers import shut_out, span
from hanpan.tichu.coach.grounds import NEARLY_OUT, OF_ONE_RANK, SAFE, Reasons, phoenix_needed, way_out
from hanpan.tichu.coach.plan import Hand, broken_by, low_singles, plan, plays_needed, without
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.cards import ACE, TEN
from hanpan.tichu.rules.moves import bombs, plays

MIDDLE: Final = 7
"""Below this rank, shutting out one rank more changes too little to be a reason."""
CLEAR_GAP: Final = 15
"""In percent, between two plays' chances of being beaten."""


def for_one_play_over_another(at: Position, play: Combination, rival: Combination) -> Reasons:
    if "dog" in (play.kind, rival.kind):
        yield from _dog(at, play, rival)
        return
    left, otherwise = (without(at.view.hand, each.cards) for each in (play, rival))
    if not any(way_out(at, rival)):
        yield from way_out(at, play)
    yield from _last_cards(at, play, rival)
    if rival.kind == "bomb" != play.kind and bombs(left):
        yield reason("saves-bomb")
    if bombs(left) and not bombs(otherwise) and rival.kind != "bomb":
        yield reason("keeps-bomb-whole")
    count, instead = plays_needed(left), plays_needed(otherwise)
    saved = [card for card in (DRAGON, PHOENIX) if card in rival.cards and card in left]
    if count < instead and not saved:
        is_part = set(rival.cards) < set(play.cards)
        broken = play if is_part else broken_by(left, otherwise)
        if broken:
            names = described(rival) | described(broken, "own_")
            yield reason("breaks-up", **names, count=count, instead=instead)
        yield reason("fewer-plays", count=count, instead=instead)
    if PHOENIX in saved and count < instead:
        yield from phoenix_needed(left)
    for card in saved if DRAGON not in play.cards else ():
        yield reason("saves-special", card=card)
    chance, its_chance = at.beaten(play), at.beaten(rival)
    if chance <= SAFE + 10 and its_chance - chance >= CLEAR_GAP:
        yield reason("likelier-lead", **described(rival), chance=chance, instead=its_chance)
    few, more = low_singles(left), low_singles(otherwise)
    if count <= instead and few < more:
        yield reason("fewer-lone-cards", count=few, instead=more)
    if set(rival.cards) <= set(left):
        yield from _order(at, play, rival, is_no_longer=count <= instead)
    if its_chance - chance >= CLEAR_GAP:
        yield reason("harder-for-them", **described(rival), chance=chance, instead=its_chance)
    if play.kind == rival.kind in OF_ONE_RANK:
        yield from _pressing(at, play, rival)
    if count <= instead:
        yield from _keeping_whole(left, otherwise, rival)
    if count <= instead or len(at.view.out) == 2:
        yield from _pressing_by_one_rank(at, play, rival)
    if play.kind == rival.kind == "pair" and play.rank < rival.rank == ACE:
        yield reason("saves-special", card=next(card for card in rival.cards if card.rank == ACE))


def _pressing(at: Position, play: Combination, rival: Combination) -> Reasons:
    """For the higher of two plays, if it shuts out more than one rank."""
    for seat in filter(at.calling, at.opponents):
        if ranks := span(shut_out(at, play, rival, [seat])):
            yield reason("presses-caller", seat=seat, **described(rival), **ranks)
    if ranks := span(shut_out(at, play, rival, at.opponents)):
        yield reason("no-cheap-answer", **described(rival), **ranks)


def _pressing_by_one_rank(at: Position, play: Combination, rival: Combination) -> Reasons:
    """For the higher of two singles, if an opponent is known or likely to hold what it shuts out."""
    ranks = shut_out(at, play, rival, at.opponents)
    if play.kind != "single" or len(ranks) != 1 or (rank := min(ranks)) > ACE:
        return
    for seat in at.opponents:
        if any(card.rank == rank for card in at.known_in(seat)):
            yield reason("shuts-out-known", seat=seat, **described(rival), low=rank)
    count = sum(card.rank == rank for card in at.unseen)
    if rank >= MIDDLE and count > 1 and len(at.view.out) < 2:
        yield reason("shuts-out-rank", **described(rival), low=rank, count=count)


def _keeping_whole(left: Hand, otherwise: Hand, rival: Combination) -> Reasons:
    """If what the other play breaks up is longer than anything that the move does."""
    kept, lost = broken_by(left, otherwise), broken_by(otherwise, left)
    if (
        kept
        and rival.kind != "bomb"
        and len(kept.cards) > max(len(rival.cards), len(lost.cards) if lost else 0)
    ):
        yield reason("keeps-whole", **described(rival), **described(kept, "own_"))


def _dog(at: Position, play: Combination, rival: Combination) -> Reasons:
    cards = at.view.counts[at.partner]
    if play.kind == rival.kind:
        return
    if play.kind == "dog":
        if at.calling(at.partner):
            yield reason("dog-for-caller", seat=at.partner)
        if not cards and not at.view.counts[at.previous]:
            yield reason("dog-comes-back")
        yield reason("dog", seat=at.partner, count=cards) if cards else reason("dog-needs-lead")
    elif cards or at.view.counts[at.previous]:
        if at.calling(at.seat):
            yield reason("keeps-lead")
        yield reason("uses-lead")


def _last_cards(at: Position, play: Combination, rival: Combination) -> Reasons:
    """When somebody else is about to go out."""
    counts = at.view.counts
    for seat in at.opponents:
        is_between = len(rival.cards) <= counts[seat] <= min(NEARLY_OUT, len(play.cards) - 1)
        if is_between and at.beaten(rival, [seat]) >= CLEAR_GAP:
            yield reason("too-many-to-follow", seat=seat, count=counts[seat])
        if counts[seat] == len(play.cards) == len(rival.cards):
            chance, instead = at.beaten(play, [seat]), at.beaten(rival, [seat])
            if instead - chance >= CLEAR_GAP:
                yield reason("blocks-exit", seat=seat, **described(rival), chance=chance, instead=instead)
    if counts[at.partner] == 1 and play.kind == "single":
        easier = [each for each in plays(at.unseen, play) if each.kind == "single" and not each.beats(rival)]
        if any(each.cards != (PHOENIX,) for each in easier):
            yield reason("feeds-partner", seat=at.partner)


def _order(at: Position, play: Combination, rival: Combination, is_no_longer: bool) -> Reasons:
    """The other play stays in the hand, so the question is which to make first."""
    is_higher = rival.kind == play.kind and rival.beats(play) and PHOENIX not in play.cards
    if at.owner is not None:
        must_block = any(at.view.counts[seat] == len(play.cards) for seat in at.opponents)
        if is_higher and not must_block and shut_out(at, rival, play, at.others):
            yield reason("keeps-higher", **described(rival))
        return
    if MAHJONG in play.cards:
        yield reason("mahjong-first", **described(rival))
    if at.beaten(rival) <= 50 and at.beaten(play) - at.beaten(rival) >= CLEAR_GAP:
        yield reason("weak-first", **described(rival), chance=at.beaten(rival))
    if is_higher:
        yield reason("low-first", **described(rival))
    left = without(at.view.hand, play.cards)
    if is_no_longer and _can_go_last(at, rival, left):
        yield reason("lowest-last", **described(rival), **described(play, "own_"))
    if rival.cards == (MAHJONG,) and play.kind == "single" and plays_needed(left) > 2:
        yield reason("keeps-wish")
    if not is_no_longer or play.kind == rival.kind:
        return
    may_follow = len(rival.cards) <= 3 and rival.rank > 3
    if may_follow and len(play.cards) > max(2, len(rival.cards)):
        yield reason("long-first", **described(rival))
    if (cover := _cover(at, play)) and not _cover(at, rival):
        yield reason("wins-back", **described(rival), **described(cover, "own_"))
    lowest = min(card.rank for card in play.cards)
    if lowest <= 5 and lowest < min(card.rank for card in rival.cards) and len(play.cards) <= 3:
        yield reason("lowest-first", **described(rival))
    if len(play.cards) == 2 and rival.kind == "single" and rival.rank > 5:
        yield reason("long-first", **described(rival))


def _can_go_last(at: Position, play: Combination, left: Hand) -> bool:
    """Whether it is the weakest card and the plan's only low single, with a strong play to get it a lead."""
    if play.cards != at.view.hand[:1] or play not in plan(left) or play.rank > TEN or low_singles(left) != 1:
        return False
    return any(at.beaten(each) <= 50 for each in plan(left))


def _cover(at: Position, play: Combination) -> Combination | None:
    """A play left in the hand, other than a bomb, that should win this one's trick back."""
    higher = [each for each in plays(without(at.view.hand, play.cards), play) if each.kind == play.kind]
    strong = (each for each in higher if at.beaten(each) <= 50)
    return min(strong, key=lambda each: (PHOENIX in each.cards, -each.rank), default=None)
