"""The compiled half of Tichu's environment. Arrays with a row for each game arrive flat."""

from hanpan.kernels.declare import Bools, Floats, Ints, count, entry, inner, length
from hanpan.tichu.bots.kernel import cards as bits
from hanpan.tichu.bots.kernel.round import (
    GIVE,
    GRAND,
    OFFER,
    OVER,
    TURN,
    Round,
    Rounds,
    deal,
    list_moves,
    may_call,
    step,
)
from hanpan.tichu.env_actions import ACTIONS, CALL, number_of

SETS_OF_CARDS = (
    *("hand", "trick", "top"),
    *(
        f"{what}+{step}"
        for step in range(4)
        for what in ("played", "gave", "got")
        if step or what == "played"
    ),
)
OF_A_SEAT = ("cards", "points", "tichu", "grand", "first", "owner")
KINDS = ("single", "pair", "triple", "pair_run", "full_house", "straight", "bomb")
DECISIONS = ("grand", "give", "turn", "bomb", "wish", "gift")
_ACTIONS = len(ACTIONS)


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
    """As `TichuEngine.name_features` lists them. Another seat's decision is left out: it betrays a bomb."""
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
        at += len(OF_A_SEAT)
    out[at], out[at + 1] = game.passes / 3, bits.rank_of(game.top) / bits.DRAGON_RANK
    out[at + 2] = count(game.top & bits.DECK) / 14
    at = _put_choice(out, at + 3, bits.kind_of(game.top) - 1, len(KINDS))
    at = _put_choice(out, at, game.wish - 2, bits.ACE - 1)
    if seat == game.actor:
        at = _put_choice(out, at, game.phase, len(DECISIONS))
        _put_choice(out, at, game.gives % 3 if game.phase == GIVE else -1, 3)


@entry
def look_all(games: Rounds, seats: Ints, observations: Floats, masks: Bools, moves: Ints) -> None:
    width = len(observations) // len(games)
    for at in range(len(games)):
        game, mask = games[at], masks[at * _ACTIONS :]
        _observe(game, seats[at], observations[at * width :])
        if seats[at] == game.actor and game.phase != OVER:
            for move in moves[: list_moves(game, moves)]:
                mask[number_of(game, move)] = True
            timely = game.phase == TURN or game.phase == OFFER or (game.phase == GIVE and game.gives % 3 == 0)
            mask[CALL] |= timely and may_call(game, game.actor)


@inner
def _move_for(game: Round, action: int, moves: Ints) -> int:
    for move in moves[: list_moves(game, moves)]:
        if number_of(game, move) == action:
            return int(move)
    return 0


@entry
def step_all(games: Rounds, actions: Ints, rewards: Floats, done: Bools, redeal: bool, moves: Ints) -> int:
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
                rewards[4 * at + seat] = game.score[seat & 1] - game.score[~seat & 1]
            if redeal:
                deal(game, moves)
    return move
