"""Why one play, or a pass, rather than another.

Each function states something that holds for `move` and not for `other`, or returns `None`.
"""

from collections.abc import Callable
from typing import Final

from hanpan.coach.findings import Phrase, reason
from hanpan.tichu import DOG, DRAGON, PHOENIX, Card, Combination, Pass, Play, TichuAction
from hanpan.tichu.coach.position import Position, described, plays_needed, spent
from hanpan.tichu.rules.moves import bombs, can_meet

Option = TichuAction | None
Contrast = Callable[[Position, Option, Option], Phrase | None]

NEARLY_OUT: Final = 3
QUEEN: Final = 12


def _play(at: Position, option: Option) -> Combination | None:
    return at.reading(option) if isinstance(option, Play) else None


def goes_out(at: Position, move: Option, other: Option) -> Phrase | None:
    if at.after(move) or not at.after(other):
        return None
    return reason("makes-call" if at.calling(at.seat) else "goes-out")


def lets_partner_out_first(at: Position, move: Option, other: Option) -> Phrase | None:
    if at.calling(at.partner) and at.after(move) and not at.after(other):
        return reason("would-sink-call", seat=at.partner)
    return None


def leaves_partner_the_trick(at: Position, move: Option, other: Option) -> Phrase | None:
    if at.owner != at.partner or spent(move) or not spent(other):
        return None
    return reason("caller-is-winning" if at.calling(at.partner) else "partner-is-winning", seat=at.partner)


def hands_over_the_lead(at: Position, move: Option, other: Option) -> Phrase | None:
    if spent(move) == (DOG,) != spent(other) and (cards := at.view.counts[at.partner]):
        return reason("dog", seat=at.partner, count=cards)
    return None


def keeps_the_lead(at: Position, move: Option, other: Option) -> Phrase | None:
    if spent(other) == (DOG,) != spent(move) and at.calling(at.seat):
        return reason("keeps-lead")
    return None


def stops_an_opponent(at: Position, move: Option, other: Option) -> Phrase | None:
    if at.owner is None or at.owner not in at.opponents or not spent(move) or spent(other):
        return None
    if (cards := at.view.counts[at.owner]) <= NEARLY_OUT:
        return reason("stops-runner", seat=at.owner, count=cards)
    return reason("stops-caller", seat=at.owner) if at.calling(at.owner) else None


def outnumbers_an_opponent(at: Position, move: Option, other: Option) -> Phrase | None:
    for seat in at.opponents if at.owner is None else ():
        cards = at.view.counts[seat]
        if cards <= NEARLY_OUT and len(spent(move)) > cards >= len(spent(other)):
            return reason("too-many-to-follow", seat=seat, count=cards)
    return None


def feeds_partner(at: Position, move: Option, other: Option) -> Phrase | None:
    play, rival = _play(at, move), _play(at, other)
    if at.owner is not None or at.view.counts[at.partner] != 1 or not play or not rival:
        return None
    if play.kind == "single" and play.rank < 10 and (len(rival.cards) > 1 or rival.rank > play.rank):
        return reason("feeds-partner", seat=at.partner)
    return None


def keeps_a_bomb(at: Position, move: Option, other: Option) -> Phrase | None:
    if not bombs(at.after(move)) or bombs(at.after(other)):
        return None
    rival = _play(at, other)
    return reason("saves-bomb" if rival and rival.kind == "bomb" else "keeps-bomb-whole")


def leaves_fewer_plays(at: Position, move: Option, other: Option) -> Phrase | None:
    plays, more = plays_needed(at.after(move)), plays_needed(at.after(other))
    if plays >= more or not spent(other):
        return None
    return reason("fewer-plays" if spent(move) else "keeps-shape", count=plays, instead=more)


def fits_the_hand(at: Position, move: Option, other: Option) -> Phrase | None:
    plays, more = plays_needed(at.after(move)), plays_needed(at.view.hand)
    return reason("fits", count=plays, instead=more) if plays < more and not spent(other) else None


def cannot_be_beaten(at: Position, move: Option, other: Option) -> Phrase | None:
    play, rival = _play(at, move), _play(at, other)
    if not play or (rival and _unbeaten(at, rival)):
        return None
    return _unbeaten(at, play)


def _unbeaten(at: Position, play: Combination) -> Phrase | None:
    if play.kind == "dog":
        return None
    answers = {answer.kind for answer in at.answers_to(play)}
    if not answers:
        return reason("unbeatable")
    return None if play.kind in answers else reason("only-a-bomb", kind=play.kind)


def wins_points(at: Position, move: Option, other: Option) -> Phrase | None:
    theirs = at.owner in (at.next, at.previous) and at.view.trick[-1].combination.cards != (DRAGON,)
    if theirs and spent(move) and not spent(other) and at.view.trick_points >= 15:
        return reason("trick-points", points=at.view.trick_points)
    return None


def saves_a_high_card(at: Position, move: Option, other: Option) -> Phrase | None:
    saved = max(spent(other), key=_rank, default=None)
    if saved is None or saved.rank < QUEEN or any(card.rank >= saved.rank for card in spent(move)):
        return None
    if not saved.suit:
        return reason("saves-special", card=saved)
    return reason("saves-rank", rank=saved.rank, count=sum(card.rank == saved.rank for card in spent(other)))


def _rank(card: Card) -> int:
    return card.rank


def is_harder_to_beat(at: Position, move: Option, other: Option) -> Phrase | None:
    play, rival = _play(at, move), _play(at, other)
    if not play or not rival or play.kind != rival.kind or play.kind not in ("single", "pair"):
        return None
    few, many = _higher(at, play), _higher(at, rival)
    return reason("harder-to-beat", kind=play.kind, count=few, instead=many) if 0 < few < many else None


def _higher(at: Position, play: Combination) -> int:
    """How many unseen cards beat a single, or how many ranks a pair."""
    answers = [answer for answer in at.answers_to(play) if answer.kind == play.kind]
    if play.kind == "pair":
        return len({answer.rank for answer in answers})
    ranks = {answer.cards[0].rank for answer in answers}
    return sum(card.rank in ranks for card in at.unseen)


def sheds_the_lowest(at: Position, move: Option, other: Option) -> Phrase | None:
    lowest = min((card.rank for card in at.view.hand if card is not DOG), default=QUEEN)

    def sheds(option: Option) -> bool:
        return all(card.rank != lowest for card in at.after(option))

    return reason("sheds-lowest", rank=lowest) if lowest < 10 and sheds(move) and not sheds(other) else None


def wins_more_cheaply(at: Position, move: Option, other: Option) -> Phrase | None:
    play, rival = _play(at, move), _play(at, other)
    if not play or not rival or PHOENIX in play.cards or play.kind != rival.kind or not rival.beats(play):
        return None
    return reason("keeps-higher", **described(rival)) if set(play.cards).isdisjoint(rival.cards) else None


def gains_nothing_by_playing(at: Position, move: Option, other: Option) -> Phrase | None:
    plays = plays_needed(at.view.hand)
    if not spent(move) and spent(other) and plays_needed(at.after(other)) == plays:
        return reason("no-shorter", count=plays)
    return None


def sheds_more(at: Position, move: Option, other: Option) -> Phrase | None:
    cards, fewer = len(spent(move)), len(spent(other))
    return reason("sheds-more", count=cards, instead=fewer) if cards > fewer > 0 else None


CONTRASTS: Final[tuple[Contrast, ...]] = (
    goes_out,
    lets_partner_out_first,
    leaves_partner_the_trick,
    hands_over_the_lead,
    keeps_the_lead,
    stops_an_opponent,
    outnumbers_an_opponent,
    feeds_partner,
    keeps_a_bomb,
    leaves_fewer_plays,
    cannot_be_beaten,
    wins_points,
    fits_the_hand,
    saves_a_high_card,
    sheds_the_lowest,
    is_harder_to_beat,
    wins_more_cheaply,
    gains_nothing_by_playing,
    sheds_more,
)
"""The weightiest first."""


def contrast(at: Position, move: Option, other: Option) -> Phrase | None:
    return next(filter(None, (test(at, move, other) for test in CONTRASTS)), None)


def plain_fact(at: Position, move: Option, choice: bool) -> Phrase:
    """For a move that has no rival, or none from which it differs in a way that can be named."""
    view, play = at.view, _play(at, move)
    if not at.after(move):
        return reason("makes-call" if at.calling(at.seat) else "goes-out")
    if isinstance(move, Pass) and not choice and view.top:
        return reason("cannot-beat", **described(view.top))
    if play and view.wish and play.holds(view.wish) and can_meet(view.hand, view.top, view.wish):
        return reason("meets-wish", rank=view.wish)
    if play and (unbeaten := _unbeaten(at, play)):
        return unbeaten
    return reason("plays-left" if play else "plays-kept", count=plays_needed(at.after(move)))
