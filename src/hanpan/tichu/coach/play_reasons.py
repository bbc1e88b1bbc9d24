"""Why one play, or a pass, rather than another.

Each reason states something that holds for the move and not for the other one, and that speaks for the move.
In every function the weightiest come first. A reason's `kind`, `rank` and `size` name the other play, and
`own_kind`, `own_rank` and `own_size` another combination in the hand.
"""

from collections.abc import Iterator
from typing import Final

from hanpan.coach.findings import Phrase, reason
from hanpan.core.game import Seat
from hanpan.tichu import DRAGON, MAHJONG, PHOENIX, Combination, Play, TichuAction, readings
from hanpan.tichu.coach.answers import answer_ranks, can_run_out, plan_runs_out, shut_out, span
from hanpan.tichu.coach.plan import TEN, Hand, broken_by, lone_cards, low_singles, plan, plays_needed, without
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.cards import ACE
from hanpan.tichu.rules.moves import bombs, plays

Option = TichuAction | None
Reasons = Iterator[Phrase]

NEARLY_OUT: Final = 3
JACK: Final = 11
KING: Final = 13
OF_ONE_RANK: Final = ("single", "pair", "triple")
MIDDLE: Final = 7
"""Below this rank, shutting out one rank more changes too little to be a reason."""
RICH_TRICK: Final = 15
SAFE: Final = 35
"""In percent: a play that is beaten no more often than this should win its trick."""
CLEAR_GAP: Final = 15
"""Between two such chances."""


def contrast(at: Position, move: Option, other: Option) -> Phrase | None:
    return next(contrasts(at, move, other), None)


def contrasts(at: Position, move: Option, other: Option) -> Reasons:
    if at.breaks_the_wish(other):
        yield reason("wish-forces", rank=at.view.wish or 0)
        return
    yield from _going_out(at, move, other)
    if isinstance(move, Play) and isinstance(other, Play):
        if not can_run_out(at, other):
            yield from _running_out(at, move)
        elif can_run_out(at, move):
            return
        yield from _one_play_over_another(at, at.reading(move), at.reading(other))
    elif isinstance(move, Play):
        if at.owner in at.opponents:
            yield from _running_out(at, move)
        yield from _playing(at, at.reading(move))
    elif isinstance(other, Play):
        yield from _waiting(at, at.reading(other))


def _going_out(at: Position, move: Option, other: Option) -> Reasons:
    if not at.after(move) and at.after(other):
        if at.view.out == (at.partner,):
            yield reason("wins-double", seat=at.partner)
        yield reason("makes-call" if at.calling(at.seat) else "goes-out")
    if at.calling(at.partner) and at.after(move) and not at.after(other):
        yield reason("would-sink-call", seat=at.partner)


def _running_out(at: Position, move: Play) -> Reasons:
    if (count := plays_needed(at.after(move))) > 1 and plan_runs_out(at, move):
        yield reason("runs-out", count=count)


def _waiting(at: Position, rival: Combination) -> Reasons:
    """For a pass, or for holding a bomb back."""
    view, left = at.view, without(at.view.hand, rival.cards)
    if at.owner == at.partner:
        yield reason("caller-is-winning" if at.calling(at.partner) else "partner-is-winning", seat=at.partner)
    if rival.kind == "bomb":
        if (
            at.owner in at.opponents
            and view.trick[-1].combination.cards == (DRAGON,)
            and view.trick_points > 0
        ):
            yield reason("dragon-trick-comes", seat=at.owner or 0, points=view.trick_points)
        if 0 <= view.trick_points < RICH_TRICK:
            yield reason("bomb-can-wait", points=view.trick_points)
        if plays_needed(left) > 2:
            yield reason("bomb-too-early", count=plays_needed(left))
        yield reason("saves-bomb")
        return
    if bombs(view.hand) and not bombs(left):
        yield reason("keeps-bomb-whole")
    top_play, partner = view.trick[-1].combination, [at.partner]
    denied = shut_out(at, rival, top_play, partner) if _is_still_to_play(at, at.partner) else set()
    if at.calling(at.partner) and len(denied) > 0.2 * len(answer_ranks(at, top_play, partner)):
        yield reason("caller-still-to-play", seat=at.partner, **described(rival))
    if denied and view.counts[at.partner] == 1:
        yield reason("partner-may-go-out", seat=at.partner, **described(rival))
    if view.trick_points < 0 and at.owner != at.partner:
        yield reason("trick-costs", points=-view.trick_points)
    if rival.phoenix:
        yield reason("saves-special", card=PHOENIX)
    now, then = plays_needed(view.hand), plays_needed(left)
    top = max(card.rank for card in rival.cards)
    if then >= now and (top < ACE or then > now) and (broken := _split(view.hand, rival)):
        kind = "breaks-up" if then > now else "breaks-for-nothing"
        yield reason(kind, **described(rival), **described(broken, "own_"), count=now, instead=then)
    if PHOENIX in rival.cards and then >= now:
        yield from _phoenix_needed(view.hand)
    if top >= JACK and left and at.beaten(rival) <= 50:
        if then > 1 and view.trick_points < RICH_TRICK:
            yield reason("saves-winner", **described(rival), count=then)
        elif rival.cards == (DRAGON,):
            yield reason("dragon-gives-trick", points=view.trick_points + DRAGON.points)
    if whole := next((play for play in plan(view.hand) if set(rival.cards) < set(play.cards)), None):
        if rival.cards[0].suit and rival.kind == "single" and all(card.rank != top for card in left):
            yield reason("keeps-whole", **described(rival), **described(whole, "own_"))
    elif top >= TEN and then > 1 and at.beaten(rival) > 50 and answer_ranks(at, rival, at.opponents):
        if all(card.rank < top for card in left) and not bombs(left):
            yield reason("keeps-best", **described(rival), chance=at.beaten(rival))
        elif top >= KING:
            yield reason("would-be-beaten", **described(rival), chance=at.beaten(rival))
    if then > now:
        yield reason("keeps-shape", count=now, instead=then)
    if rival.kind in ("pair", "triple") and rival.rank == ACE and not rival.phoenix and then > 1:
        yield reason("aces-apart", count=len(rival.cards))
    if at.owner == at.previous and not view.counts[at.previous]:
        yield reason("lead-comes-anyway", seat=at.previous)
    if rival.kind in OF_ONE_RANK and (ranks := span(denied)):
        yield reason("leaves-room", seat=at.partner, **described(rival), **ranks)


def _is_still_to_play(at: Position, seat: Seat) -> bool:
    """Whether the seat gets a turn on the last play, if those before it pass."""
    return bool(at.view.counts[seat]) and seat not in (at.owner, *at.view.passed)


def _phoenix_needed(hand: Hand) -> Reasons:
    """If the plan has it in a long play, or with low cards that would be hard to get rid of otherwise."""
    for play in plan(hand):
        if play.phoenix and len(play.cards) > 1 and (len(play.cards) > 3 or play.rank <= TEN):
            yield reason("phoenix-needed", **described(play, "own_"))


def _split(hand: Hand, play: Combination) -> Combination | None:
    """What the play breaks up: a part of the plan, or else the cards of its own rank."""
    if broken := broken_by(hand, without(hand, play.cards)):
        return broken
    alike = tuple(card for card in hand if card.suit and card.rank == play.rank)
    return readings(alike)[0] if set(play.cards) < set(alike) else None


def _playing(at: Position, play: Combination) -> Reasons:
    """Rather than passing, or holding a bomb back."""
    view, owner, left = at.view, at.owner, without(at.view.hand, play.cards)
    assert owner is not None
    yield from _way_out(at, play)
    if owner in at.opponents:
        if view.out == ((owner + 2) % 4,):
            yield reason("stops-double", seat=owner)
        if view.counts[owner] <= NEARLY_OUT:
            yield reason("stops-runner", seat=owner, count=view.counts[owner])
        if at.calling(owner):
            yield reason("stops-caller", seat=owner)
    theirs, chance = owner in (at.next, at.previous), at.beaten(play)
    has_dragon = DRAGON in (*play.cards, *view.trick[-1].combination.cards)
    is_rich = view.trick_points >= RICH_TRICK and not has_dragon and PHOENIX not in play.cards
    if theirs and is_rich and chance <= 50:
        yield reason("trick-points", points=view.trick_points)
    leader = next(seat % 4 for seat in range(owner, owner + 4) if view.counts[seat % 4])  # if all pass
    if chance <= SAFE and at.calling(at.seat) and leader != at.seat:
        yield reason("lead-for-call", chance=chance)
    elif chance <= SAFE and leader in at.opponents:
        yield reason("wins-lead", chance=chance)
    now, then = plays_needed(view.hand), plays_needed(left)
    if len(play.cards) == 1 and play.cards[0] in lone_cards(view.hand):
        yield reason("lone-card", rank=play.rank)
    if then < now and (play.kind == "bomb" or bombs(left) or not bombs(view.hand)):
        yield reason("fits", count=then, instead=now)
    if owner in at.opponents and (at.partner in view.passed or not view.counts[at.partner]):
        yield reason("contests" if view.counts[at.partner] else "contests-alone", seat=owner)
    if owner in at.opponents and at.calling(at.partner):
        yield reason("fights-for-caller", seat=at.partner)
    if play.kind in OF_ONE_RANK and _is_still_to_play(at, at.next):
        top = view.trick[-1].combination
        if ranks := span(shut_out(at, play, top, [at.next])):
            yield reason("raises-price", seat=at.next, **described(top), **ranks)
    if len(play.cards) > 2 and play.kind != "bomb" and then == now and not bombs(view.hand):
        yield reason("rare-chance", count=len(play.cards))
    if owner in at.opponents and play.kind == "single" and play.rank == ACE and chance > SAFE:
        yield reason("draws-top-card")


def _way_out(at: Position, play: Combination) -> Reasons:
    rest = plan(without(at.view.hand, play.cards))
    if len(rest) == 1 and play.kind != "dog" and at.beaten(play) <= SAFE:
        yield reason("way-out", chance=at.beaten(play), **described(rest[0], "own_"))


def _one_play_over_another(at: Position, play: Combination, rival: Combination) -> Reasons:
    if "dog" in (play.kind, rival.kind):
        yield from _dog(at, play, rival)
        return
    left, otherwise = (without(at.view.hand, each.cards) for each in (play, rival))
    if not any(_way_out(at, rival)):
        yield from _way_out(at, play)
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
        yield from _phoenix_needed(left)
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


def why_forced(at: Position, move: Option) -> Phrase:
    if len(at.view.hand) == 1 and not at.view.top and not at.after(move):
        return reason("last-card")
    if not at.after(move):
        return reason("makes-call" if at.calling(at.seat) else "goes-out")
    if not isinstance(move, Play) and at.view.top:
        return reason("cannot-beat", **described(at.view.top))
    return reason("only-move")
