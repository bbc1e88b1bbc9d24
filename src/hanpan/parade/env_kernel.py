"""The compiled half of Parade's environment. Arrays with a row for each game arrive flat."""

from hanpan.kernels.declare import Bools, Floats, Ints, count, entry, inner
from hanpan.parade.bots.kernel import (
    CARDS,
    COLOURS,
    FRONT_SLOT,
    HAND,
    NOT_ENDING,
    VALUES,
    Game,
    Games,
    collect,
    colour_of,
    count_scores,
    deal,
    deal_from_pile,
    play,
    value_of,
    win_share,
)

SETS_OF_CARDS = ("hand", "kept", "taken", "line", "from end")
_HAND, _KEPT, _TAKEN, _LINE, _FROM_END, _SEATS = (at * CARDS for at in range(len(SETS_OF_CARDS) + 1))


@entry
def deal_all(games: Games, shuffle: bool) -> None:
    for at in range(len(games)):
        if shuffle:
            deal(games[at])
        else:
            deal_from_pile(games[at])


@inner
def _number_of(card: int) -> int:
    return colour_of(card) * VALUES + value_of(card)


@inner
def _hand_size(game: Game, seat: int) -> int:
    turns_away = (seat - game.turn) % game.seats
    return HAND if game.last_turns == NOT_ENDING or turns_away < game.last_turns else HAND - 1


@inner
def _observe(game: Game, seat: int, out: Floats) -> None:
    """In the order of `ParadeEngine.name_features`."""
    for place in range(_hand_size(game, seat)):
        out[(_KEPT if game.kept[seat] >> place & 1 else _HAND) + _number_of(game.hands[seat, place])] = 1
    from_end = 0
    for slot in range(game.next_slot + 1, FRONT_SLOT + 1):
        card = _number_of(game.slots[slot])
        if game.line >> slot & 1:
            from_end += 1
            out[_LINE + card], out[_FROM_END + card] = 1, from_end / 32
        else:
            out[_TAKEN + card] = 1
    at = _SEATS
    for step in range(game.seats):
        other = (seat + step) % game.seats
        for colour in range(COLOURS):
            out[at], out[at + 1] = game.counts[other, colour] / VALUES, game.points[other, colour] / 55
            at += 2
    out[at], out[at + 1] = game.pile_size / 50, game.last_turns != NOT_ENDING
    out[at + 2], out[at + 3] = max(game.last_turns, 0) / game.seats, game.last_turns == 0


@entry
def look_all(games: Games, seats: Ints, observations: Floats, masks: Bools) -> None:
    width = len(observations) // len(games)
    for at in range(len(games)):
        game, seat, observation = games[at], seats[at], observations[at * width :]
        _observe(game, seat, observation)
        if seat == game.turn and count(game.kept[seat]) < 2:
            for card in range(CARDS):
                masks[at * CARDS + card] = observation[_HAND + card] != 0


@inner
def _keep(game: Game, place: int) -> bool:
    """Put a card aside, face down. Once every seat has two they are shown, and the game is over."""
    game.kept[game.turn] |= 1 << place
    if count(game.kept[game.turn]) == 2:
        game.turn = (game.turn + 1) % game.seats
    if count(game.kept[game.turn]) < 2:
        return False
    for seat in range(game.seats):
        for held in range(HAND - 1):
            if game.kept[seat] >> held & 1:
                collect(game, seat, game.hands[seat, held])
    count_scores(game)
    return True


@entry
def step_all(games: Games, actions: Ints, rewards: Floats, done: Bools, redeal: bool) -> None:
    for at in range(len(games)):
        game, place = games[at], 0
        while _number_of(game.hands[game.turn, place]) != actions[at]:
            place += 1
        if game.last_turns != 0:
            play(game, place)
        elif _keep(game, place):
            done[at] = True
            for seat in range(game.seats):
                rewards[at * game.seats + seat] = win_share(game, seat)
            if redeal:
                deal(game)
