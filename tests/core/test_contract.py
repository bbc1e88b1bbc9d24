"""What every game promises, over seeded random play."""

import copy
import pickle
import random
import subprocess
import sys

import orjson
import pytest

from hanpan import DEALER, IllegalMove, Record, Unreadable, explain, parade, tichu
from hanpan.game_files import read_games
from hanpan.games import GAMES
from tests.support.play import random_moves, random_record, reshuffled

TABLES = [("tichu", 4), *(("parade", players) for players in range(2, 7))]
SEEDS = {"tichu": 12, "parade": 3}
tables = pytest.mark.parametrize(("name", "players"), TABLES)


def positions(name, players, seeds=None):
    game = GAMES[name].game
    for seed in range(seeds or SEEDS[name]):
        state, rng = game.start(players), random.Random(seed)
        for move in random_moves(game, state, rng, rounds=2):
            yield state, move, rng


def all_cards(state):
    if isinstance(state, tichu.TichuState):
        round = state.round
        face_down = round.given if round.phase == "exchange" else []
        groups = [*round.hands, *round.undealt, *round.taken, *face_down]
        groups += [played.combination.cards for played in round.trick]
    else:
        groups = [*state._hands, *state._collections, state._line, state._pile]
    return sorted(card for group in groups for card in group)


def attempts(state, seat, rng):
    """Moves of every sort, most of them illegal, chosen from what the seat can see."""
    hand = list(state.view(seat).hand)
    if isinstance(state, tichu.TichuState):
        some = [tuple(rng.sample(hand, min(len(hand), size))) for size in (0, 1, 1, 2, 3, 5)]
        some += [(rng.choice(tichu.DECK),), tuple(rng.sample(tichu.DECK, 3))]
        bare = [tichu.Pass(), tichu.CallTichu(), tichu.CallGrand(), tichu.NoGrand(), tichu.Collect()]
        return [*bare, *map(tichu.Gift, range(4)), *map(tichu.Play, some), *map(tichu.Exchange, some)]
    cards = [*hand, *rng.sample(parade.DECK, 2)]
    return [
        *map(parade.Play, cards),
        *(parade.Keep(tuple(sorted(rng.sample(cards, size), key=parade.DECK.index))) for size in (1, 2, 2)),
    ]


def shape(action):
    """`legal` lists plays that differ only in suit once."""
    return sorted(card.rank for card in action.cards) if isinstance(action, tichu.Play) else action


@tables
def test_cards_are_conserved(name, players):
    deck = sorted({"tichu": tichu.DECK, "parade": parade.DECK}[name])
    for state, _, _ in positions(name, players):
        assert state.move_count == 0 or all_cards(state) == deck


@tables
def test_legal_agrees_with_check_and_a_refusal_changes_nothing(name, players):
    for state, _, rng in positions(name, players, seeds=3):
        seat, before = rng.randrange(players), pickle.dumps(state)
        legal = state.legal(seat)
        assert legal or seat not in state.waiting
        assert not any(state.check(seat, action) for action in rng.sample(legal, min(len(legal), 50)))
        for action in attempts(state, seat, rng):
            if refusal := state.check(seat, action):
                assert action not in legal
                with pytest.raises(IllegalMove):
                    state.apply(seat, action)
                assert explain(refusal, "en") != explain(refusal, "ko")
            else:
                assert action in legal or shape(action) in map(shape, legal)
        assert pickle.dumps(state) == before


@tables
def test_play_ends_and_its_record_replays_exactly(name, players):
    state = GAMES[name].game.start(players)
    record = random_record(GAMES[name].game, 1, players, rounds=50, calls=False)
    for move in record.moves:
        state.apply(move.seat, move.action)
    assert state.over
    assert state.winners
    assert state.check(*record.moves[-1][:2]).code == "game_over"

    (again,) = read_games(record.dumps())
    assert [move[:2] for move in again.moves] == [move[:2] for move in record.moves]
    assert again.replay().view(0) == state.view(0)
    assert again.dumps() == record.dumps()


def all_that_is_shown(game, state, seat, move, seed):
    """The bytes of everything that a seat, or a spectator, is told here and by its own next move."""
    shown = [state.view(seat), state.waiting, state.asked_at(None)]
    if state.waiting == (DEALER,):
        shown.append(game.pause(state).name)
    if seat is not None:
        tried = attempts(state, seat, random.Random(seed))
        selections = [getattr(action, "cards", ()) for action in tried]
        shown += [list(state.legal(seat)[:80]), game.choices(state, seat)]
        shown += [
            [state.check(seat, action) for action in tried],
            [state.asked_at(action) for action in tried],
        ]
        shown += [game.preview(state, seat, cards) for cards in selections]
        if move[0] == seat and move[1].do in ("play", "pass", "gift"):
            shown.append(copy.deepcopy(state).apply(*move))
    return orjson.dumps(shown)


@tables
def test_nothing_leaks(name, players):
    game, differed = GAMES[name].game, 0
    for state, move, rng in positions(name, players, seeds=2 if name == "tichu" else 1):
        for seat in (None, move[0] if move[0] != DEALER else 0, rng.randrange(players)):
            twin, seed = reshuffled(state, seat, rng), rng.random()
            assert all_that_is_shown(game, twin, seat, move, seed) == all_that_is_shown(
                game, state, seat, move, seed
            )
            other = ((seat or 0) + 1) % players
            differed += twin.view(other) != state.view(other)
    assert differed > 20, "the reshuffle must really move cards"


@pytest.mark.parametrize("name", GAMES)
def test_a_seat_that_does_not_exist_sees_and_does_nothing(name):
    record = random_record(GAMES[name].game, 1)
    state = Record(record.game, 4, moves=record.moves[:10]).replay()
    for seat in (-2, 4):
        assert state.check(seat, record.moves[10].action).code == "no_such_seat"
    for seat in (DEALER, -2, 4):
        with pytest.raises(Unreadable, match="no_such_seat"):
            state.view(seat)
    assert state.check(0, "pass").code == "unknown_action"
    assert state.check(0, record.moves[0].action).code == "dealer_only"
    assert state.check(DEALER, record.moves[0].action).code == "round_not_over"


@pytest.mark.parametrize(
    ("name", "players", "options", "code"),
    [
        ("tichu", 3, {}, "player_count"),
        ("parade", 1, {}, "player_count"),
        ("parade", 7, {}, "player_count"),
        ("tichu", 4, {"targt": 500}, "unknown_option"),
        ("tichu", 4, {"target": 0}, "field_range"),
        ("tichu", 4, {"target": True}, "field_type"),
        ("parade", 2, {"two_player_lead": "no"}, "field_type"),
    ],
)
def test_a_table_that_cannot_be_is_refused(name, players, options, code):
    with pytest.raises(Unreadable, match=code):
        GAMES[name].game.start(players, **options)


def test_importing_the_rules_loads_nothing_heavy():
    heavy = "{'numba', 'numpy', 'fastapi', 'sqlalchemy', 'pydantic', 'fluent', 'typer'}"
    program = f"import sys, hanpan.tichu, hanpan.parade, hanpan.bots; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
