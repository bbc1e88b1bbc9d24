"""Tichu for the environments: one round from 0 to 0, worth the team's points less the other team's."""

from collections.abc import Sequence

import numpy as np

from hanpan.kernels.declare import count, entry, inner, length
from hanpan.kernels.environment import Engine, Flags, Floats, Games, Ints, Policy
from hanpan.tichu import CallGrand, CallTichu, Gift, NoGrand, Pass, Play, TichuAction, TichuView
from hanpan.tichu.bots.bridge import CARDS, to_exchange, to_play, to_position
from hanpan.tichu.bots.kernel import cards as bits
from hanpan.tichu.bots.kernel.batch import blank_rounds, deal_finished, move_buffer
from hanpan.tichu.bots.kernel.round import (
    GIFT,
    GIVE,
    GIVE_ORDER,
    GRAND,
    OFFER,
    OVER,
    TURN,
    WISH,
    Round,
    deal,
    list_moves,
    may_call,
    step,
)
from hanpan.tichu.env_actions import ACTIONS, CALL, GIFTS, GIVES, PASS, WISHES, number_of
from hanpan.tichu.rules.cards import RANK_LETTERS

_SETS_OF_CARDS = (
    *("hand", "trick", "top"),
    *(
        f"{what}+{step}"
        for step in range(4)
        for what in ("played", "gave", "got")
        if step or what == "played"
    ),
)
_OF_A_SEAT = ("cards", "points", "tichu", "grand", "first", "owner")
_KINDS = ("single", "pair", "triple", "pair_run", "full_house", "straight", "bomb")
_DECISIONS = ("grand", "give", "turn", "bomb", "wish", "gift")


class TichuEngine(Engine):
    name = "tichu"
    actions = ACTIONS
    deck = CARDS
    first_seat_is_drawn = False
    reward_range = (-1000.0, 1000.0)
    reward_sum = 0.0
    longest_game = 4 + 12 + 4 + 56 * 11  # each play can be followed by three passes, six offers and a gift

    def _name_features(self) -> tuple[str, ...]:
        return (
            *(f"{cards} {card}" for cards in _SETS_OF_CARDS for card in CARDS),
            *(f"{fact}+{step}" for step in range(4) for fact in _OF_A_SEAT),
            *("passes", "rank", "size"),
            *(f"kind {kind}" for kind in _KINDS),
            *(f"wish {letter}" for letter in RANK_LETTERS.values()),
            *(f"decide {decision}" for decision in _DECISIONS),
            *(f"give to+{step}" for step in GIVE_ORDER),
        )

    def new(self, count: int, seed: int) -> Games:
        games = blank_rounds(count, seed)
        deal_finished(games, move_buffer())
        return games

    def dealt(self, order: Sequence[int], first: int) -> Games:
        games = self.new(1, 0)
        hands = 1 << np.reshape(np.array(order, np.int64), (4, 14))
        games["hands"], games["undealt"] = hands[:, :8].sum(axis=1), hands[:, 8:].sum(axis=1)
        return games

    def actors(self, games: Games) -> Ints:
        return np.array(games["actor"], np.int64)

    def look(self, games: Games, seats: Ints, observations: Floats, masks: Flags) -> None:
        _look(games, seats, observations, masks, move_buffer())

    def step(self, games: Games, actions: Ints, rewards: Floats, done: Flags, redeal: bool) -> None:
        _step(games, actions, rewards, done, redeal, move_buffer())

    def is_public(self, games: Games, action: int) -> bool:
        gives_a_card = GIVES <= action < GIVES + len(CARDS)
        return not gives_a_card and not (action == PASS and games["phase"][0] == OFFER)

    def move(self, view: TichuView, legal: Sequence[TichuAction], policy: Policy) -> TichuAction | None:
        games = to_position(view)
        phase = games["phase"][0]
        if view.seat not in view.waiting and not _is_offered_a_bomb(view, legal):
            return None

        def decide() -> int:
            observation, mask = self.look_once(games, 0)
            mask[CALL] &= CallGrand() in legal or CallTichu() in legal
            return self.ask(policy, observation, mask)

        def make(action: int) -> int:
            unused = np.zeros((1, 4), np.float32), np.zeros(1, np.bool_)
            return _step(games, np.array([action], np.int64), *unused, False, move_buffer())

        action = decide()
        if action == CALL:
            return CallGrand() if phase == GRAND else CallTichu()
        if action == PASS:
            return NoGrand() if phase == GRAND else Pass() if phase == TURN else None
        if phase == GIFT:
            return Gift((view.waiting[0] + (1 if action == GIFTS else 3)) % 4)
        move = make(action)
        if phase == GIVE:
            return to_exchange([move, make(decide()), make(decide())])
        wish = decide() if games["phase"][0] == WISH else PASS
        return to_play(move, None if wish == PASS else wish - WISHES + 2)


def _is_offered_a_bomb(view: TichuView, legal: Sequence[TichuAction]) -> bool:
    """As in the kernel: when a play is new, and again after the last pass."""
    timely = view.phase == "collect" or (view.phase == "play" and not view.passed)
    return timely and any(isinstance(action, Play) for action in legal)


@inner
def _put_cards(out: Floats, at: int, cards: int) -> int:
    while cards:
        out[at + length(cards & -cards) - 1] = 1
        cards &= cards - 1
    return at + 56


@inner
def _put_choice(out: Floats, at: int, choice: int, choices: int) -> int:
    if 0 <= choice < choices:
        out[at + choice] = 1
    return at + choices


@inner
def _observe(game: Round, seat: int, out: Floats) -> None:
    """In the order of `_name_features`. Another seat's decision is not shown: it could betray a bomb."""
    at = _put_cards(out, 0, game.hands[seat])
    at = _put_cards(out, at, game.trick)
    at = _put_cards(out, at, game.top & bits.DECK)
    at = _put_cards(out, at, game.played[seat])
    for offset in range(1, 4):
        other = (seat + offset) & 3
        at = _put_cards(out, at, game.played[other])
        at = _put_cards(out, at, game.given[seat, other])
        at = _put_cards(out, at, 0 if game.phase == GIVE else game.given[other, seat])
    for offset in range(4):
        other = (seat + offset) & 3
        out[at] = 1 if game.phase == GIVE else count(game.hands[other]) / 14
        out[at + 1] = game.taken[other] / 100
        out[at + 2], out[at + 3] = game.calls[other] == 100, game.calls[other] == 200
        out[at + 4], out[at + 5] = game.first == other, game.top != 0 and game.owner == other
        at += len(_OF_A_SEAT)
    out[at], out[at + 1] = game.passes / 3, bits.rank_of(game.top) / bits.DRAGON_RANK
    out[at + 2] = count(game.top & bits.DECK) / 14
    at = _put_choice(out, at + 3, bits.kind_of(game.top) - 1, len(_KINDS))
    at = _put_choice(out, at, game.wish - 2, bits.ACE - 1)
    if seat == game.actor:
        at = _put_choice(out, at, game.phase, len(_DECISIONS))
        _put_choice(out, at, game.gives % 3 if game.phase == GIVE else -1, 3)


@entry
def _look(games: Games, seats: Ints, observations: Floats, masks: Flags, moves: Ints) -> None:
    for at in range(len(games)):
        game = games[at]
        _observe(game, seats[at], observations[at])
        if seats[at] == game.actor and game.phase != OVER:
            for move in moves[: list_moves(game, moves)]:
                masks[at, number_of(game, move)] = True
            timely = game.phase == TURN or game.phase == OFFER or (game.phase == GIVE and game.gives % 3 == 0)
            masks[at, CALL] |= timely and may_call(game, game.actor)


@inner
def _move_for(game: Round, action: int, moves: Ints) -> int:
    for move in moves[: list_moves(game, moves)]:
        if number_of(game, move) == action:
            return int(move)
    return 0


@entry
def _step(games: Games, actions: Ints, rewards: Floats, done: Flags, redeal: bool, moves: Ints) -> int:
    """Returns the kernel's move in the last game."""
    move = 0
    for at in range(len(games)):
        game = games[at]
        if actions[at] == CALL and game.phase != GRAND:
            game.calls[game.actor] = 100
            continue
        move = _move_for(game, actions[at], moves)
        step(game, move)
        if game.phase == OVER:
            done[at] = True
            for seat in range(4):
                rewards[at, seat] = game.score[seat & 1] - game.score[~seat & 1]
            if redeal:
                deal(game, moves)
    return move
