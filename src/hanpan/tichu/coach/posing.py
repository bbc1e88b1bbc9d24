"""From what was told of a position to a round: what follows from it, and a stated default for the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from hanpan.coach.findings import Phrase
from hanpan.coach.posed import ASKER, Posed
from hanpan.core.fields import Fields
from hanpan.core.game import DEALER, Seat
from hanpan.core.record import Move, Record
from hanpan.core.refusal import IllegalMove, Refusal, refuse
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.bots.convert import to_cards
from hanpan.tichu.coach.told import Cards, Told, read_told
from hanpan.tichu.referee.ruling import is_met, tops_of
from hanpan.tichu.rules.actions import Play, PreparedDeal
from hanpan.tichu.rules.cards import DECK, DOG, DRAGON, MAHJONG, PHOENIX, Card, by_rank, card_points
from hanpan.tichu.rules.events import Exchanged
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.match import TichuState
from hanpan.tichu.rules.options import TichuOptions
from hanpan.tichu.rules.prepared import read_trick
from hanpan.tichu.rules.round import SEATS
from hanpan.tichu.rules.scoring import TICHU_STAKE
from hanpan.tichu.rules.view import TichuView

Counts = list[int | None]
"""By seat, where it is known."""

_OTHERS = (1, 2, 3)
_FEWEST_ASSUMED = 5
"""A seat that is about to go out is usually ahead of the others."""
_WAYS_TRIED = 100
_NAMES = tuple(Phrase(f"position-tichu-seat-{seat}") for seat in SEATS)


def pose(asked: Fields) -> Posed:
    told = read_told(asked)
    if (phase := _phase(told)) != "play":
        assumed = [] if told.phase else [Phrase(f"assumed-{phase}")]
        return _posed(told, _before_play(told, phase), (), assumed)
    counts, refusals = _known_counts(told), []
    for by in islice(_ways_played(told, counts), _WAYS_TRIED):
        play = _Play(told, counts, by)
        try:
            return _posed(told, play.deal(), tuple(play.gone), play.assumed)
        except IllegalMove as error:
            refusals.append(error)
    raise refusals[0]


def _posed(told: Told, deal: PreparedDeal, gone: Cards, assumed: list[Phrase]) -> Posed:
    deal = replace(deal, calls=told.calls or deal.calls, totals=told.score or deal.totals)
    state = TichuState(told.options)
    state.apply(DEALER, deal)
    if ASKER not in state.waiting:
        raise IllegalMove(refuse("grand_decided"))
    taken = _shared_out(gone)
    view = replace(state.view(ASKER), taken=taken, taken_points=tuple(map(card_points, taken)))
    if deal.by and not any(deal.taken) and MAHJONG in deal.hands[deal.by[0]]:  # It is the first trick.
        view = replace(view, log=(Exchanged(deal.by[0]), *view.log))
    unsaid = {"suits": told.lacks_suits, "no-calls": told.calls is None, "score": told.score is None}
    assumed += [Phrase(f"assumed-{name}") for name, is_so in unsaid.items() if is_so]
    return Posed(view, state.legal(ASKER), tuple(assumed), _NAMES, partial(_dealt, deal, view, told.options))


def _phase(told: Told) -> str:
    if told.phase or told.is_of_the_play:
        return told.phase or "play"
    calls = told.calls or (0,)
    if len(told.hand) == 8 and told.options.grand_tichu and not calls[ASKER] and TICHU_STAKE not in calls:
        return "grand"
    return "exchange" if len(told.hand) == 14 else "play"


def _before_play(told: Told, phase: str) -> PreparedDeal:
    size = 8 if phase == "grand" else 14
    if len(told.hand) != size:
        raise IllegalMove(refuse("grand_needs_eight" if phase == "grand" else "exchange_needs_fourteen"))
    if told.is_of_the_play:
        raise IllegalMove(refuse("nothing_played_yet"))
    deck = (*told.hand, *(card for card in DECK if card not in told.hand))
    hands = tuple(deck[start : start + 14] for start in range(0, len(DECK), 14))
    return PreparedDeal(hands, phase="grand" if phase == "grand" else "exchange")


def _known_counts(told: Told) -> Counts:
    """Somebody must be out, though nobody said so, if fewer cards are unseen than others play."""
    if any(told.counts[seat] for seat in told.out) or len(set(told.out)) < len(told.out):
        raise IllegalMove(refuse("out_with_cards"))
    counts = [0 if seat in told.out else count for seat, count in enumerate(told.counts)]
    if counts[1] == counts[3] == 0:
        raise IllegalMove(refuse("round_already_over"))
    seen = {*told.hand, *told.gone, *told.received, *(card for cards in told.trick for card in cards)}
    unseen = set(DECK) - seen - ({MAHJONG} if told.wish else set())
    holds_gift = {seat for seat, card in enumerate(told.given, 1) if card in unseen}
    for seat in (2, 3, 1):
        least = sum(1 if count is None else count for count in counts[1:])
        if least > len(unseen) and counts[seat] is None and seat not in holds_gift:
            counts[seat] = 0 if seat == 2 or counts[4 - seat] != 0 else None
    return counts


def _room(counts: Counts, seat: Seat, by: Sequence[Seat], trick: Sequence[Cards]) -> int:
    """How many more cards the seat can have played. `by` has the players of the trick's last plays."""
    held, plays = counts[seat], zip(reversed(by), reversed(trick), strict=False)
    return 14 - (1 if held is None else held) - sum(len(cards) for player, cards in plays if player == seat)


def _ways_played(told: Told, counts: Counts, by: tuple[Seat, ...] = ()) -> Iterator[tuple[Seat, ...]]:
    """Who may have made each play of the trick. The first way has everybody play in turn."""
    if len(by) == len(told.trick):
        yield by
        return
    holding = [seat for seat in (3, 2, 1, ASKER) if counts[seat] != 0]
    if by:
        seats = sorted(((by[0] - step) % 4 for step in (1, 2, 3, 4)), key=lambda seat: seat not in holding)
    elif told.passes >= len(holding):
        raise IllegalMove(refuse("too_many_passes"))
    elif told.by is not None:
        seats = [told.by]
    else:
        seats = list(dict.fromkeys([holding[told.passes] if len(holding) > 1 else 3, 3, 2, 1]))
    size = len(play := told.trick[-1 - len(by)])
    for card in play:
        if (holder := told.holder(card)) is not None:
            if holder in seats or (not by and told.by is None and not told.passes):
                seats = [holder]
            elif not told.lacks_suits:  # Otherwise it may be another card of that rank.
                raise IllegalMove(refuse("played_by_another", card=card))
    for seat in [seat for seat in seats if _room(counts, seat, by, told.trick) >= size] or seats[:1]:
        yield from _ways_played(told, counts, (seat, *by))


class _Play:
    """The asker is on turn. Each step settles one thing, and notes what it had to assume."""

    def __init__(self, told: Told, counts: Counts, by: Sequence[Seat]) -> None:
        self.told, self.counts, self.by = told, counts, list(by)
        self.trick, self.gone, self.wish = list(told.trick), list(told.gone), told.wish
        self.phoenix: int | None = None
        self.assumed: list[Phrase] = []

    def deal(self) -> PreparedDeal:
        """The unseen cards lie anywhere that the rules allow."""
        told = self.told
        self._settle_trick()
        self._settle_wish()
        self._settle_exchange()
        out = self._out()
        hands, unnamed = self._hands(self._settle_counts())
        if unnamed:
            self.assumed.append(Phrase("assumed-unnamed", {"count": len(unnamed)}))
        if any(card.points for card in self.gone):
            self.assumed.append(Phrase("assumed-points"))
        return PreparedDeal(
            hands,
            phase="gift" if self.by[-1:] == [ASKER] else "play",
            given=(told.given, (), (), ()),
            received=(told.received, (), (), ()),
            taken=_shared_out((*self.gone, *unnamed)),
            out=out,
            trick=tuple(self.trick),
            by=tuple(self.by),
            phoenix=self.phoenix,
            wish=self.wish,
        )

    def _settle_trick(self) -> None:
        told = self.told
        tops_of([Play(cards, told.phoenix if PHOENIX in cards else None) for cards in self.trick])
        if self.trick == [(DOG,)]:
            passed = () if told.by is None else range(told.by + 2, 4 if told.by < 3 else 8)
            if any(self.counts[seat % 4] != 0 for seat in passed):
                raise IllegalMove(refuse("dog_leads_elsewhere"))
            self._collect()
            self.assumed.append(Phrase("assumed-dog"))
        elif self.by[-1:] == [ASKER] and self.trick[-1] != (DRAGON,):
            self._collect()
            self.assumed.append(Phrase("assumed-trick-won"))
        elif self.trick:
            if told.by is None and self.by[-1] != ASKER:
                self.assumed.append(Phrase("assumed-by", {"seat": self.by[-1]}))
            self.assumed += [Phrase("assumed-in-turn")] if len(self.trick) > 1 else []
        elif told.by is not None:
            raise IllegalMove(refuse("nothing_on_the_table"))
        elif len(told.hand) < 14 or MAHJONG in told.hand or DOG in self.gone or self.counts[3] == 0:
            self.assumed.append(Phrase("assumed-lead"))
        elif MAHJONG not in self.gone:
            self.trick = [(MAHJONG,)]
            self.by = [told.holder(MAHJONG) or next((seat for seat in (3, 2, 1) if self._room(seat)), 3)]
            self.assumed.append(Phrase("assumed-mahjong-led", {"seat": self.by[0]}))
        elif DOG not in told.hand:
            self.gone.append(DOG)
            self.assumed.append(Phrase("assumed-dog"))
        self._settle_phoenix()

    def _collect(self) -> None:
        if self.wish and is_met(self.wish, [Play(cards) for cards in self.trick]):
            self.wish = None
        self.gone += [card for cards in self.trick for card in cards]
        self.trick, self.by = [], []

    def _room(self, seat: Seat) -> int:
        return _room(self.counts, seat, self.by, self.trick)

    def _settle_phoenix(self) -> None:
        if not any(PHOENIX in cards for cards in self.trick):
            return
        ranks = [self.told.phoenix] if self.told.phoenix else [None, *range(14, 1, -1)]
        read = {rank: read_trick(self.trick, rank) for rank in ranks}
        tops = {rank: plays[-1] for rank, plays in read.items() if not isinstance(plays, Refusal)}
        self.phoenix = next(iter(tops))
        if len(set(tops.values())) > 1:
            self.assumed.append(Phrase("assumed-phoenix", {"rank": tops[self.phoenix].phoenix or 0}))
        elif self.trick == [(PHOENIX,)]:
            self.assumed.append(Phrase("assumed-phoenix-led"))

    def _settle_wish(self) -> None:
        if self.told.wish and MAHJONG not in (*self.told.hand, *self._played()):
            self.gone.append(MAHJONG)
        if self.wish and is_met(self.wish, [Play(cards) for cards in self.trick]):
            self.wish = None
        if self.told.wish and not self.wish:
            self.assumed.append(Phrase("assumed-wish-met", {"rank": self.told.wish}))

    def _settle_exchange(self) -> None:
        told = self.told
        for seat, card in enumerate(told.given, 1):
            if card in told.hand:
                raise IllegalMove(refuse("given_and_held", card=card))
            if self.counts[seat] == 0 and card not in self._played():
                self.gone.append(card)
        self.gone += [card for card in told.received if card not in (*told.hand, *self._played())]
        mine = [card for card in told.received if card not in told.hand]
        if len(told.hand) + len(mine) > 14:
            raise IllegalMove(refuse("received_not_held", card=mine[0]))
        if not told.given:
            self.assumed.append(Phrase("assumed-no-exchange"))

    def _played(self) -> list[Card]:
        return [*self.gone, *(card for cards in self.trick for card in cards)]

    def _unseen(self) -> list[Card]:
        seen = {*self.told.hand, *self._played()}
        return [card for card in DECK if card not in seen]

    def _out(self) -> tuple[Seat, ...]:
        later = [seat for seat in _OTHERS if self.counts[seat] == 0 and seat not in self.told.out]
        later.sort(key=lambda seat: seat in self.by)
        if len(later) > 1:
            self.assumed.append(Phrase("assumed-first-out", {"seat": later[0]}))
        return (*self.told.out, *later)

    def _settle_counts(self) -> list[int]:
        unsaid = [seat for seat in _OTHERS if self.counts[seat] is None]
        usual, unseen = max(len(self.told.hand), _FEWEST_ASSUMED), len(self._unseen())
        counts = [
            max(1, min(usual, self._room(seat) + 1)) if count is None else count
            for seat, count in enumerate(self.counts)
        ]
        is_first = usual == 14 and not self.gone and self.trick and MAHJONG in self.trick[0]
        if self.by and self.by[0] in unsaid and not is_first:
            counts[self.by[0]] = max(1, min(usual, self._room(self.by[0])))  # it has won the lead
        while sum(counts[1:]) > unseen and any(counts[seat] > 1 for seat in unsaid):
            counts[max(unsaid, key=counts.__getitem__)] -= 1
        if sum(counts[1:]) > unseen:
            raise IllegalMove(refuse("too_few_unseen", held=sum(counts[1:]), unseen=unseen))
        for seat in _OTHERS:
            if self.told.counts[seat] is None and seat not in self.told.out:
                self.assumed.append(Phrase("assumed-count", {"seat": seat, "count": counts[seat]}))
        return counts

    def _hands(self, counts: list[int]) -> tuple[tuple[Cards, ...], Cards]:
        """The four hands, and the cards that are gone though nobody named them."""
        unseen = self._unseen()
        sure = {seat: [card] for seat, card in enumerate(self.told.given, 1) if card in unseen}
        if sure and sum(counts[1:]) < len(unseen):
            self.assumed.append(Phrase("assumed-given-held"))
        leader = self.by[0] if self.by else ASKER
        if MAHJONG in unseen and MAHJONG not in self.told.given and leader != ASKER and counts[leader] > 1:
            sure.setdefault(leader, []).append(MAHJONG)  # in case this is the first trick
        placed = [card for cards in sure.values() for card in cards]
        # The Dog comes last, in case it is what gave the lead.
        rest = (card for card in reversed(unseen) if card not in placed)
        hands = [
            (*sure.get(seat, ()), *islice(rest, counts[seat] - len(sure.get(seat, ())))) for seat in _OTHERS
        ]
        return (self.told.hand, *hands), tuple(rest)


def _shared_out(gone: Cards) -> tuple[Cards, ...]:
    """As tricks that are worth about the same to each seat."""
    taken: list[list[Card]] = [[] for _ in SEATS]
    for card in sorted(gone, key=lambda card: -abs(card.points)):
        sign = -1 if card.points < 0 else 1
        min(taken, key=lambda cards: (sign * card_points(cards) * bool(card.points), len(cards))).append(card)
    return tuple(map(by_rank, taken))


def _dealt(deal: PreparedDeal, view: TichuView, options: TichuOptions, seed: int) -> Record:
    state = TichuState(options)
    # A world may give somebody the Dog or the Mah Jong that the lead shows to be elsewhere.
    possible = (each for each in _deals(deal, view, seed) if not state.check(DEALER, each))
    return Record(TICHU, 4, state.options, [Move(DEALER, next(possible, deal))])


def _deals(deal: PreparedDeal, view: TichuView, seed: int) -> Iterator[PreparedDeal]:
    """From the worlds in which the advice is worked out."""
    analysis, rng = Analysis(view), Random(seed)
    for _ in range(1000):
        (world,) = analysis.worlds(1, rng.getrandbits(32))
        hands = tuple(to_cards(world.hands[seat]) + to_cards(world.undealt[seat]) for seat in SEATS)
        elsewhere = {card for cards in (*hands, *deal.trick) for card in cards}
        yield replace(deal, hands=hands, taken=_shared_out(tuple(c for c in DECK if c not in elsewhere)))
