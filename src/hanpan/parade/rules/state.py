"""One game, from the deal to the reveal."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from hanpan.core.card import check_held, first_repeat
from hanpan.core.game import DEALER, Seat, State
from hanpan.core.refusal import Refusal, refuse
from hanpan.parade.rules.actions import Deal, Keep, ParadeAction, Play, PreparedDeal, check_form
from hanpan.parade.rules.cards import COLOURS, DECK, Card, by_colour
from hanpan.parade.rules.events import Dealt, LastRound, ParadeEvent, Played, Ready, Revealed
from hanpan.parade.rules.line import leavers
from hanpan.parade.rules.options import ParadeOptions
from hanpan.parade.rules.scoring import Score, score
from hanpan.parade.rules.view import ParadeView, Phase

HAND_SIZE = 5
LINE_SIZE = 6


def has_every_colour(cards: Sequence[Card]) -> bool:
    return len({card.colour for card in cards}) == len(COLOURS)


class ParadeState(State[ParadeAction, ParadeView]):
    """Made by `PARADE.start`."""

    def __init__(self, players: int, options: ParadeOptions) -> None:
        super().__init__(players)
        self._options = options
        self._phase: Phase = "deal"
        self._hands: list[tuple[Card, ...]] = [()] * players
        self._collections: list[tuple[Card, ...]] = [()] * players
        self._kept: list[tuple[Card, ...]] = [()] * players
        self._line: tuple[Card, ...] = ()
        self._pile: list[Card] = []
        self._turn: Seat = 0
        self._last_turns: int | None = None
        self._log: list[ParadeEvent] = []
        self._turn_at = 0

    @property
    def options(self) -> dict[str, int | bool]:
        return dict(vars(self._options))

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def waiting(self) -> tuple[Seat, ...]:
        if self._phase == "keep":
            return tuple(seat for seat, kept in enumerate(self._kept) if not kept)
        return {"deal": (DEALER,), "play": (self._turn,), "over": ()}[self._phase]

    @property
    def points(self) -> list[tuple[int, ...]]:
        return [self._score().totals] if self.over else []

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self._score().winners if self.over else ()

    def _score(self) -> Score:
        return score(self._collections, self._options.two_player_lead)

    def legal(self, seat: Seat) -> Sequence[ParadeAction]:
        if seat == DEALER:
            return []
        self.require_player(seat)
        if seat not in self.waiting:
            return []
        if self._phase == "keep":
            return [Keep(pair) for pair in combinations(self._hands[seat], 2)]
        return [Play(card) for card in self._hands[seat]]

    def view(self, seat: Seat | None) -> ParadeView:
        self.require_player(seat)
        return ParadeView(
            seat=seat,
            phase=self._phase,
            waiting=self.waiting,
            hand=() if seat is None else self._hands[seat],
            kept=() if seat is None else self._kept[seat],
            counts=tuple(map(len, self._hands)),
            line=self._line,
            collections=tuple(self._collections),
            pile=len(self._pile),
            last_turns=self._last_turns,
            score=self._score(),
            log=tuple(self._log),
            winners=self.winners,
            **vars(self._options),
        )

    def own_fields(self, seat: Seat) -> dict[str, object]:
        return {"seat": seat, "hand": self._hands[seat], "kept": self._kept[seat]}

    def check_move(self, seat: Seat, action: ParadeAction) -> Refusal | None:
        if not isinstance(action, ParadeAction):
            return refuse("unknown_action", name=type(action).__name__)
        if (seat == DEALER) != isinstance(action, Deal):
            return refuse("players_only" if seat == DEALER else "dealer_only")
        if refusal := check_form(action):
            return refusal
        if isinstance(action, Deal):
            return refuse("round_not_over") if self._phase != "deal" else self._check_deal(action)
        if isinstance(action, Play):
            if self._phase == "keep":
                return refuse("keep_now")
            if seat not in self.waiting:
                return refuse("not_your_turn")
            return check_held(self._hands[seat], [action.card])
        if self._phase != "keep":
            return refuse("keep_too_early")
        if self._kept[seat]:
            return refuse("already_kept")
        return refuse("keep_two") if len(action.cards) != 2 else check_held(self._hands[seat], action.cards)

    def _check_deal(self, deal: Deal) -> Refusal | None:
        if deal.first not in range(self.players):
            return refuse("no_such_seat", seat=deal.first)
        if isinstance(deal, PreparedDeal):
            return self._check_prepared(deal)
        cards = [card for group in (*deal.hands, deal.line, deal.pile) for card in group]
        sizes = [len(group) for group in (*deal.hands, deal.line)]
        if sorted(cards) != sorted(DECK) or sizes != [HAND_SIZE] * self.players + [LINE_SIZE]:
            return refuse("bad_parade_deal")
        return None

    def _check_prepared(self, deal: PreparedDeal) -> Refusal | None:
        groups = (*deal.hands, *deal.collections, deal.line, deal.pile)
        if repeated := first_repeat(card for group in groups for card in group):
            return refuse("card_twice", card=repeated)
        fits = len(deal.hands) == len(deal.collections) == self.players
        if not fits or deal.last_turns not in (None, *range(self.players + 1)):
            return refuse("bad_parade_deal")
        trial = ParadeState(self.players, self._options)
        arrange(trial, deal)
        return next(impossibilities(trial.view(None)), None)

    def make_move(self, seat: Seat, action: ParadeAction) -> list[ParadeEvent]:
        logged = len(self._log)
        if isinstance(action, Keep):
            self._keep(seat, by_colour(map(Card, action.cards)))
        else:
            self._turn_at = self.move_count
            if isinstance(action, PreparedDeal):
                arrange(self, action)
            elif isinstance(action, Deal):
                self._deal(action)
            else:
                self._play(seat, Card(action.card))
        return self._log[logged:]

    def _deal(self, deal: Deal) -> None:
        self._hands = [by_colour(map(Card, hand)) for hand in deal.hands]
        self._line, self._pile = tuple(map(Card, deal.line)), list(map(Card, deal.pile))
        self._phase, self._turn = "play", deal.first
        self._log.append(Dealt(deal.first, self._line))

    def _play(self, seat: Seat, card: Card) -> None:
        taken = tuple(leavers(self._line, card))
        self._line = (*(other for other in self._line if other not in taken), card)
        self._collections[seat] = by_colour(self._collections[seat] + taken)
        drawn = [self._pile.pop(0)] if self._last_turns is None else []
        self._hands[seat] = by_colour([other for other in self._hands[seat] if other != card] + drawn)
        self._log.append(Played(seat, card, taken, bool(drawn)))
        self._turn = (seat + 1) % self.players
        if self._last_turns is not None:
            self._last_turns -= 1
            self._phase = "play" if self._last_turns else "keep"
        elif (six_colours := has_every_colour(self._collections[seat])) or not self._pile:
            self._last_turns = self.players
            self._log.append(LastRound(seat, "six_colours" if six_colours else "pile_empty"))

    def _keep(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        self._kept[seat] = cards
        self._log.append(Ready(seat))
        if all(self._kept):
            for owner, kept in enumerate(self._kept):
                self._collections[owner] = by_colour(self._collections[owner] + kept)
            self._hands = [()] * self.players
            self._phase = "over"
            self._log.append(Revealed(tuple(self._kept)))

    def asked_at(self, action: ParadeAction | None) -> int:
        return self._turn_at


def arrange(state: ParadeState, deal: PreparedDeal) -> None:
    """Put a new game's cards where they are in a prepared position. Its log stays empty."""
    state._hands = [by_colour(hand) for hand in deal.hands]
    state._collections = [by_colour(taken) for taken in deal.collections]
    state._line, state._pile = deal.line, list(deal.pile)
    state._phase = "keep" if deal.last_turns == 0 else "play"
    state._turn, state._last_turns = deal.first, deal.last_turns


def impossibilities(view: ParadeView) -> Iterator[Refusal]:
    """Why a game could not go on from a prepared position."""
    players, left = view.players, view.last_turns
    to_play = [(view.waiting[0] + step) % players for step in range(players if left is None else left)]
    if list(view.counts) != [HAND_SIZE - (seat not in to_play) for seat in range(players)]:
        yield refuse("five_cards_each")
    with_six = [seat for seat, taken in enumerate(view.collections) if has_every_colour(taken)]
    if left is None:
        if with_six or not view.pile:
            yield refuse("last_round_is_due")
    elif set(with_six) & set(to_play[:-1]):
        yield refuse("six_colours_play_last")
    elif view.pile and not (to_play[-1] in with_six if to_play else with_six):
        yield refuse("last_round_is_not_due")
