"""A tiny third game: each player is dealt three numbers, all play one a turn, and the highest scores.

`python -m tests.support.high_card ARGUMENTS` is the `hanpan` command with this game in its registry.
"""

from dataclasses import dataclass

from hanpan import DEALER, Game, State
from hanpan.bots import Bot
from hanpan.core.options import Number
from hanpan.core.refusal import refuse
from hanpan.core.spec import GameSpec
from hanpan.games import GAMES


@dataclass(frozen=True)
class Deal:
    cards: tuple[int, ...]
    do: str = "deal"


@dataclass(frozen=True)
class Play:
    card: int
    do: str = "play"


@dataclass(frozen=True)
class View:
    seat: int | None
    hand: tuple[int, ...]
    played: tuple[int, ...]


class HighCardState(State):
    def __init__(self, players, size):
        super().__init__(players)
        self.size, self.hands, self.played = size, [], []

    @property
    def options(self):
        return {"hand_size": self.size}

    @property
    def waiting(self):
        if not self.hands:
            return (DEALER,)
        return (len(self.played) % self.players,) if any(self.hands) else ()

    @property
    def points(self):
        tricks = [self.played[at : at + self.players] for at in range(0, len(self.played), self.players)]
        takers = [trick.index(max(trick)) for trick in tricks]
        return [tuple(map(takers.count, range(self.players)))] if self.over else []

    @property
    def winners(self):
        return tuple(seat for row in self.points for seat, taken in enumerate(row) if taken == max(row))

    def legal(self, seat):
        return [Play(card) for card in self.hands[seat]] if seat != DEALER and seat in self.waiting else []

    def view(self, seat):
        return View(
            seat, tuple(self.hands[seat]) if self.hands and seat is not None else (), tuple(self.played)
        )

    def check_move(self, seat, action):
        allowed = self.waiting == (seat,) if seat == DEALER else action in self.legal(seat)
        return None if allowed else refuse("not_your_turn")

    def make_move(self, seat, action):
        if seat == DEALER:
            self.hands = [list(action.cards[each :: self.players]) for each in range(self.players)]
        else:
            self.hands[seat].remove(action.card)
            self.played.append(action.card)
        return []

    def asked_at(self, action):
        return self.move_count


class HighCard(Game):
    name, korean_name = "highcard", "높은패"
    players, usual_players = range(2, 4), 2
    options = (Number(name="hand_size", default=3, least=1, most=5),)

    def new_state(self, players, options):
        return HighCardState(players, options["hand_size"])

    def dealer_move(self, state, rng):
        return Deal(tuple(rng.sample(range(20), state.size * state.players)))

    def read_action(self, fields):
        return Deal(tuple(fields.many("cards", int))) if "cards" in fields else Play(fields.get("card", int))

    def choices(self, state, seat):
        return state.legal(seat)


class AnyCard(Bot):
    def act(self, view, legal):
        return self.rng.choice(legal)


class HighCardSpec(GameSpec):
    game = HighCard()
    levels, usual_level = ("random",), "random"

    def bot(self, level, rng):
        return AnyCard(rng)


if __name__ == "__main__":
    from hanpan.cli import main

    GAMES["highcard"] = HighCardSpec()
    main()
