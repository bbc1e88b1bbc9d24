"""The chances that a play is beaten and that a hand goes out, which are inputs of the network."""

from ctypes import sizeof

import numpy as np
import pytest

from hanpan.tichu import DECK, cards
from hanpan.tichu.bots.convert import to_bits, to_position
from hanpan.tichu.bots.kernel import cards as bits
from hanpan.tichu.bots.kernel.cards import PAIR, SINGLE, TRIPLE
from hanpan.tichu.bots.net.features import TACTICS
from hanpan.tichu.bots.net.network import Workspace
from hanpan.tichu.bots.net.player import Rating, rate
from hanpan.tichu.bots.net.weights import SHIPPED, load_weights
from hanpan.tichu.rules.position import position

RISK, HELPS, POINTS, USED = 82, 91, 101, 135  # places among the tactics


def worked_out(view, filling=b"\0"):
    work, rating = Workspace.from_buffer_copy(filling * sizeof(Workspace)), Rating()
    rate(to_position(view), np.zeros(0, np.int64), load_weights(SHIPPED), work, rating)
    return work, rating


def two_left(own, theirs):
    """Seat 1 leads a card that seat 0 cannot beat, so that its only move leaves its whole hand."""
    named = cards(f"{own} {theirs} dragon")
    gone = " ".join(card for card in DECK if card not in named)
    state = position([own, f"{theirs} dragon", "", ""], leader=1, taken=("", "", gone, ""))
    state.apply(1, next(move for move in state.legal(1) if move.cards == cards("dragon")))
    work, rating = worked_out(state.view(0))
    assert rating.moves[: rating.size] == [0]
    return work.tactics


def can_beat(hand, kind, rank):
    ranks, wild = [card.rank for card in hand if card.suit], "phoenix" in hand
    if kind == SINGLE:
        return wild or "dragon" in hand or any(each > rank for each in ranks)
    return any(each > rank and ranks.count(each) + wild >= kind for each in ranks)


def test_the_chances_of_an_answer_come_true(positions):
    stated, came_true = [], []
    for state, seat in positions:
        if state.phase == "play" and seat in state.waiting:
            beats = worked_out(state.view(seat))[0].tactics.answers.beats
            for offset in (1, 2, 3):
                for kind, rank in ((SINGLE, 10), (SINGLE, 13), (PAIR, 6), (PAIR, 11), (TRIPLE, 5)):
                    stated.append(beats[offset][kind][rank])
                    came_true.append(can_beat(state.view((seat + offset) % 4).hand, kind, rank))
    stated, came_true = np.array(stated), np.array(came_true)
    assert not came_true[stated == 0].any()
    for third in range(3):
        within = (2.999 * stated).astype(int) == third
        assert stated[within].mean() == pytest.approx(came_true[within].mean(), abs=0.1)


def test_with_one_hidden_hand_its_answers_are_certain():
    theirs = "4r 9r 9g Qb"
    answers = two_left("2r 3g", theirs).answers
    for kind in (SINGLE, PAIR, TRIPLE):
        expected = [float(can_beat(cards(theirs), kind, rank)) for rank in range(16)]
        assert answers.beats[1][kind][:] == pytest.approx(expected, abs=1e-5)
    assert (answers.rival, answers.hidden) == (1, to_bits(cards(theirs)))
    assert not np.any(answers.beats[2:])


def test_cards_that_a_typed_position_leaves_out_are_in_no_hand():
    answers = worked_out(position(["5r 6g", "2r", "2g", "2b"]).view(0))[0].tactics.answers
    assert sum(answers.has_card[-1]) == pytest.approx(3 / 54)


@pytest.mark.parametrize(
    ("own", "theirs", "chances"),
    [
        ("Ar", "4r Kg", [1, 1, 1, 1]),
        ("3r", "4r Kg", [0, 1, 1, 1]),
        ("3r 5g 6b", "Qr Kg", [0, 0, 0, 1]),
        ("3r 3g 7b 7s 5r", "4r Kg", [0, 1, 1, 1]),  # no pair is out
        ("3r 5g Ab", "4r Kg", [0, 0.8, 1, 1]),  # the Ace wins a trick back
        ("3r 5g Ab", "Kg", [0, 0, 1, 1]),  # but not from a last card
        ("3r 5g phoenix", "Kg", [0, 1, 1, 1]),  # as a pair
        ("2r 3g 4b 5s 6r 8g", "9r Kg", [0, 1, 1, 1]),
        ("2r 3g 5s 6r phoenix 9g", "Tr Jg Qb Ks", [0, 1, 1, 1]),  # four cards cannot beat five
        ("2r 3g 4b 5s 6r 8g 9b phoenix Jr Kg", "Ar", [0, 0, 1, 1]),  # the Phoenix is played once
        ("dog 3r", "4r Kg", [0, 1, 1, 1]),  # the lead comes back
    ],
)
def test_a_hand_goes_out_if_so_many_of_its_plays_may_be_beaten(own, theirs, chances):
    assert two_left(own, theirs).going_out.best[:] == pytest.approx(chances, abs=1e-5)


def tactics_of(play, hands, **options):
    work, rating = worked_out(position(hands, **options).view(0))
    moves = [move & bits.DECK for move in rating.moves[: rating.size]]
    return work.move_rows[moves.index(to_bits(cards(play)))][TACTICS:], work.tactics


def test_the_dragons_trick_counts_against_its_player():
    hands = ["dragon Kr 3r", "4r", "5r", "6r"]
    assert tactics_of("dragon", hands)[0][POINTS] == -20
    assert tactics_of("Kr", hands)[0][POINTS] > 0


@pytest.mark.parametrize(("partner", "helps"), [("2b 2g", True), ("", False)])
def test_the_dog_helps_only_a_partner_with_cards(partner, helps):
    assert bool(tactics_of("Ar", ["dog Ar 3r", "4r Kg", partner, "6r 7r"])[0][HELPS]) == helps


@pytest.mark.parametrize(("hand", "is_risky"), [("Ar 3r 3g", False), ("Ar 3r 3g 5b", True)])
def test_the_last_play_is_no_risk(hand, is_risky):
    assert bool(tactics_of("Ar", [hand, "9r 9g", "2r", "4r 5r 6r"])[0][RISK]) == is_risky


@pytest.mark.parametrize(("out", "races"), [((), [0, 0]), ((2,), [1, 0]), ((3,), [0, 1]), ((2, 3), [0, 0])])
def test_a_double_win_is_on_while_one_seat_is_out(out, races):
    hands = ["" if seat in out else hand for seat, hand in enumerate(["Ar 3r", "4r", "5r", "6r"])]
    assert tactics_of("Ar", hands, out=out)[1].races[-2:] == races


def test_the_inputs_fit_their_bytes_and_do_not_depend_on_earlier_work(positions):
    for state, seat in positions:
        work, rating = worked_out(state.view(seat))
        rows = np.array(work.move_rows)[: rating.size]
        assert not rows[:, TACTICS + USED :].any()
        assert (np.delete(rows[:, TACTICS:], POINTS, 1) >= 0).all()
        used, _ = worked_out(state.view(seat), b"\x3f")
        assert np.array_equal(np.array(used.move_rows)[: rating.size], rows)
