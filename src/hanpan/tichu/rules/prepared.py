"""A round that begins at a prepared position, and why no real round could have come to it."""

from collections.abc import Iterator, Sequence

from hanpan.core.card import first_repeat
from hanpan.core.refusal import Refusal, refuse
from hanpan.tichu.rules.actions import Play, PreparedDeal
from hanpan.tichu.rules.cards import ACE, DECK, DOG, DRAGON, MAHJONG, PHOENIX, Card, by_rank
from hanpan.tichu.rules.combinations import Combination
from hanpan.tichu.rules.events import Called, Dealt, Passed, Played, WentOut
from hanpan.tichu.rules.options import TichuOptions
from hanpan.tichu.rules.round import SEATS, Round
from hanpan.tichu.rules.scoring import GRAND_STAKE, TICHU_STAKE, Pair, check_calls, winning_team
from hanpan.tichu.rules.trick import read


def read_trick(trick: Sequence[Sequence[Card]], phoenix: int | None) -> list[Combination] | Refusal:
    """What each play is. `phoenix` is its reading in a combination."""
    found: list[Combination] = []
    for number, cards in enumerate(trick, 1):
        top = found[-1] if found else None
        play = read(Play(tuple(cards), phoenix if PHOENIX in cards else None), top)
        if isinstance(play, Refusal) or play.kind == "dog" or (top and not play.beats(top)):
            return refuse("impossible_trick", number=number)
        found.append(play)
    return found


def prepared_round(deal: PreparedDeal, options: TichuOptions) -> Round:
    """Its log has only what the position shows: the calls, who is out, and the trick."""
    round = Round(deal.hands, options)
    round.calls = list(deal.calls)
    round.log += [Dealt(1), *(Called(seat, stake) for seat, stake in enumerate(deal.calls) if stake)]
    if deal.phase == "grand":
        round.undecided = [seat for seat in SEATS if not deal.calls[seat]]
        return round
    round.phase, round.hands, round.undealt = deal.phase, [by_rank(hand) for hand in deal.hands], [()] * 4
    if deal.phase == "exchange":
        return round
    round.undecided, round.turn, round.wish, round.out = [], deal.turn, deal.wish, list(deal.out)
    round.given, round.received, round.taken = list(deal.given), list(deal.received), list(deal.taken)
    round.has_played = [len(hand) < 14 for hand in deal.hands]
    plays = read_trick(deal.trick, deal.phoenix)
    assert not isinstance(plays, Refusal)
    for seat, play in zip(deal.by, plays, strict=True):
        round.trick.append(Played(seat, play, deal.wish if MAHJONG in play.cards else None))
    if plays:
        round.top, owner = plays[-1], deal.by[-1]
        between = ((owner + step) % 4 for step in range(1, (deal.turn - owner) % 4 or 4))
        round.passed = [seat for seat in between if deal.hands[seat]]
    round.log += [*round.trick, *(WentOut(seat, place) for place, seat in enumerate(deal.out, 1))]
    round.log += map(Passed, round.passed)
    return round


def check_prepared(deal: PreparedDeal, options: TichuOptions) -> Refusal | None:
    cards = [card for group in (*deal.hands, *deal.taken, *deal.trick) for card in group]
    if repeated := first_repeat(cards):
        return refuse("card_twice", card=repeated)
    if len(cards) != len(DECK) or not _is_well_formed(deal):
        return refuse("bad_tichu_deal")
    if deal.phase == "grand" and not options.grand_tichu:
        return refuse("no_grand_here")
    if isinstance(plays := read_trick(deal.trick, deal.phoenix), Refusal):
        return plays
    return next(impossibilities(prepared_round(deal, options), deal.totals), None)


def _is_well_formed(deal: PreparedDeal) -> bool:
    if {len(each) for each in (deal.hands, deal.calls, deal.taken, deal.given, deal.received)} != {4}:
        return False
    if deal.phase in ("grand", "exchange"):
        return all(len(hand) == 14 for hand in deal.hands)
    owns_top = deal.by[-1:] == (deal.turn,)
    return (
        all(seat in SEATS for seat in (deal.turn, *deal.out, *deal.by))
        and all(len(set(cards)) == len(cards) in (0, 3) for cards in (*deal.given, *deal.received))
        and len(deal.by) == len(deal.trick)
        and deal.phase == ("gift" if owns_top else "play")
        and (not owns_top or deal.trick[-1] == (DRAGON,))
    )


def impossibilities(round: Round, totals: Pair) -> Iterator[Refusal]:
    """Cards that the round does not name have been played."""
    options = round.options
    if options.double_win_points % 100 == 0 and (totals[0] % 5 or sum(totals) % 100):
        yield refuse("impossible_totals")
    if not options.fixed_rounds and winning_team(totals, options.target) is not None:
        yield refuse("match_already_won", target=options.target)
    if any(stake not in (0, TICHU_STAKE, GRAND_STAKE) for stake in round.calls):
        yield refuse("bad_stake")
    if refusal := check_calls(round.calls, options):
        yield refusal
    if round.phase == "grand" and TICHU_STAKE in round.calls:
        yield refuse("tichu_too_early")
    if round.phase == "grand" and not round.undecided:
        yield refuse("grand_decided")
    if round.phase in ("play", "gift"):
        yield from _impossible_play(round)


def _impossible_play(round: Round) -> Iterator[Refusal]:
    sizes, held = [len(hand) for hand in round.hands], {card for hand in round.hands for card in hand}
    before = sizes.copy()
    for played in round.trick:
        before[played.seat] += len(played.combination.cards)
    if len(sizes) != 4 or max(before) > 14:
        yield refuse("more_than_dealt")
        return
    if sorted(round.out) != [seat for seat, size in enumerate(sizes) if not size]:
        yield refuse("out_with_cards")
    if len(round.out) > 2 or round.double_win:
        yield refuse("round_already_over")
    if not sizes[round.turn] and round.phase == "play":
        yield refuse("leader_has_no_cards")
    first = round.trick[0] if round.trick else None
    leader = first.seat if first else round.turn
    if min(before) == 14:
        if MAHJONG not in (*round.hands[leader], *(first.combination.cards if first else ())):
            yield refuse("first_lead_is_mahjongs")
    elif before[leader] == 14 and DOG in held and before[leader - 1]:
        yield refuse("lead_not_won")
    if round.wish is not None and (MAHJONG in held or not 2 <= round.wish <= ACE):
        yield refuse("wish_before_mahjong")
