"""A table goes on without its host, and bots stand in for people without betting for them."""

from random import Random

import pytest

from hanpan import DEALER, Move, Record
from hanpan.game_files import check_games
from hanpan.games import GAMES
from hanpan.service.sets.par import play_par
from hanpan.service.sets.terms import written_deal
from hanpan.table.due import GRACE_SECONDS
from hanpan.tichu import CallGrand, CallTichu, NoGrand
from tests.support.engine import EngineTable
from tests.support.sets import set_of
from tests.support.tichu import A, B, C, D, opening

GREAT = "Ar Ag Ab As dragon phoenix Kr Kg Kb Ks Qr Qg Qb mahjong"
DEAL = opening(GREAT, "", "", "")[:1]
DECLINED = [*DEAL, *((seat, NoGrand()) for seat in (A, B, C, D))]
DEALT = opening("mahjong 5r", "Ab", "", "7r 7g 7b 7s")
FOUR = ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("moves", [None, DEALT], ids=["lobby", "playing"])
def test_the_host_has_a_grace_period_and_then_somebody_present_is_host(moves):
    table = EngineTable(FOUR, moves=moves, settings={"cover_seconds": 0})
    table.close("Ann", "Bo")
    table.wait(GRACE_SECONDS - 1)
    assert (table.info.host, table.ask("Cy", "start")) == (0, "host_only")
    table.wait(1)
    assert (table.info.host, table.ask("Cy", "remove", seat=0)) == (2, None)


def test_with_nobody_present_the_host_stays_and_nobody_is_covered():
    table = EngineTable(FOUR, moves=DEALT)
    table.close(*FOUR)
    table.wait(86_400)
    assert len(table.log) == len(DEALT) + 1


@pytest.mark.parametrize(("moves", "bet"), [(DEAL, CallGrand()), (DECLINED, CallTichu())])
@pytest.mark.parametrize("by", ["clock", "offline", "asked"])
def test_no_bet_is_made_in_a_persons_name(moves, bet, by):
    def bets(table):
        return [move.action for move in table.table.recorder(table.log)().moves if move == Move(A, bet)]

    own = EngineTable(["bot", "Bo", "bot", "bot"], moves=moves)
    own.play_until(lambda table: table.rounds)
    assert bets(own) == [bet]

    table = EngineTable(
        ["Ann", "Bo", "bot", "bot"], moves=moves, settings={"turn_seconds": 90 * (by == "clock")}
    )
    if by == "offline":
        table.close("Ann")
    elif by == "asked":
        table.ask("Ann", "cover", seat=A)
    while not table.table.rounds:
        if not table.step():
            table.now += 100
            if B in table.table.waiting and A not in table.table.waiting:
                table.step(for_people=True)
    assert table.table.state.view(A).calls[A] == 0
    assert bets(table) == []


def test_par_makes_the_bets_that_a_stand_in_does_not():
    bots = EngineTable(["bot", "bot", "bot", "Di"], moves=DEAL)
    bots.play_until(lambda table: table.rounds)
    spec, state = bots.table.spec, bots.table.state
    par = play_par(set_of(spec, dealt=written_deal(Move(*DEAL[0]))), 1)
    assert state.view(A).calls[A] == 200
    assert par.result not in range(-150, 151)  # more than card points can give


def test_moves_by_the_clock_are_marked_and_a_sleeper_is_covered_until_they_are_back():
    table = EngineTable(["Ann", "bot", "bot", "bot"], moves=DEAL, settings={"turn_seconds": 30})
    table.wait()
    table.wait(30)
    [marked] = table.info.stand_ins
    event = table.table.state.view(None).log[marked.event]
    assert (marked.why, event.kind, event.seat, table.info.seats[A].covered) == ("clock", "ready", A, False)
    table.now += 30
    while len(table.info.stand_ins) < 3:
        assert table.step()
    assert [move.why for move in table.info.stand_ins] == ["clock", "clock", "cover"]
    assert table.reloaded().stand_ins.moves == table.info.stand_ins
    table.ask("Ann", "back")
    table.wait()
    assert (table.table.waiting, table.info.seats[A].covered) == ((A,), False)


def test_a_record_marks_what_a_bot_did_for_a_sleeper_and_names_a_latecomer_from_their_round():
    table = EngineTable(["Ann", "bot", "bot", "bot"], moves=DEAL, settings={"turn_seconds": 30})
    table.wait()
    table.wait(30)
    table.ask("Lee", "ask_seat", seat=B, name="Lee")
    table.answer("Ann", "Lee")
    table.play_until(lambda table: table.rounds == 2)

    record = table.table.recorder(table.log)()
    seats = [move.seat for move in record.moves]
    assert record.by_bot == {seats.index(A)}
    assert [record.names_in(round)[B] for round in (1, 2)] == ["", "Lee"]
    [saved] = [item for item in check_games(record.dumps()) if isinstance(item, Record)]
    assert saved.by_bot == record.by_bot


def test_the_rounds_of_somebody_who_left_stay_theirs():
    table = EngineTable(["Ann", "Bo", "bot", "bot"], moves=DEAL)
    table.play_until(lambda table: table.deal == 2 and table.last_mover == B)
    left_at = table.table.seq
    table.ask("Bo", "leave")
    table.play_until(lambda table: table.rounds == 2)
    second_ends = table.table.seq
    table.play_until(lambda table: table.rounds == 3)

    record = table.table.recorder(table.log)()
    assert [record.names_in(round)[B] for round in (1, 2, 3)] == ["Bo", "Bo", ""]
    assert record.by_bot == {seq for seq in range(left_at, second_ends) if record.moves[seq].seat == B}


def test_somebody_who_moves_between_two_missed_turns_is_not_asleep():
    table = EngineTable(["Ann", "bot", "bot", "bot"], moves=DEAL, settings={"turn_seconds": 30})
    table.wait()
    table.wait(30)
    table.step(for_people=True)
    table.wait()
    table.wait(30)
    assert (len(table.info.stand_ins), table.info.seats[A].covered) == (2, False)


def test_a_bot_waits_for_its_human_partners_exchange_and_then_answers_the_call():
    table = EngineTable(["bot", "bot", "Cy", "bot"], moves=DECLINED)
    table.wait(3)
    assert table.table.waiting == (A, C)
    table.ask("Cy", "move", seen=table.table.seq, action={"do": "call_tichu"})
    table.wait(3)
    assert table.table.waiting == (A, C)
    table.play_until(lambda table: table.state.phase == "play")
    assert "dragon" in table.table.state.view(C).received


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_stand_in_finds_a_legal_move_where_its_bot_would_bet(level):
    spec, rng, bets = GAMES["tichu"], Random(1), 0
    state = spec.game.start()
    state.apply(*DEAL[0])
    while not state.points:
        seat = state.waiting[0]
        if seat == DEALER:
            state.apply(seat, spec.game.dealer_move(state, rng))
            continue
        view, legal = state.view(seat), state.legal(seat)
        bets += spec.bot(level, Random(state.move_count)).act(view, legal) in (CallGrand(), CallTichu())
        state.apply(seat, spec.stand_in(spec.bot(level, Random(state.move_count))).act(view, legal))
    assert (state.view(None).calls, bets > 0) == ((0, 0, 0, 0), True)
