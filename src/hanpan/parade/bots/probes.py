"""The kernel's single steps as entry points, so that tests can hold the compiled code to the plain rules."""

from hanpan.kernels.declare import Doubles, entry
from hanpan.parade.bots.kernel import Game, deal, play, win_share
from hanpan.parade.bots.network import Network, best_play
from hanpan.parade.bots.rollout import casual_keep, casual_play, choose_pairs, finish


@entry
def make_play(game: Game, place: int) -> None:
    play(game, place)


@entry
def casual_choice(game: Game, seat: int) -> int:
    return casual_play(game) if game.last_turns else casual_keep(game, seat)


@entry
def finish_game(game: Game, pairs: int, shares: Doubles) -> None:
    finish(game, pairs)
    for seat in range(game.seats):
        shares[seat] = win_share(game, seat)


@entry
def share_against_casual(network: Network, game: Game, games: int) -> float:
    """The share of wins that the network takes with no search, which tells good weights from damaged ones."""
    wins = 0.0
    for _ in range(games):
        deal(game)
        while game.last_turns != 0:
            play(game, best_play(network, game)[0] if game.turn == 0 else casual_play(game))
        finish(game, choose_pairs(game, 1))
        wins += win_share(game, 0)
    return wins / games
