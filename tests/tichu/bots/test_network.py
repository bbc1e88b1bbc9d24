"""The forward pass, the plan of a hand, and the weights file."""

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from hanpan.tichu import cards
from hanpan.tichu.bots.bridge import to_bits, to_position
from hanpan.tichu.bots.net.features import GUESS, ONE
from hanpan.tichu.bots.net.network import FORMAT, SHIPPED, load_weights, new_desk, shipped_weights
from hanpan.tichu.bots.net.plan import plan
from hanpan.tichu.bots.net.player import consider


def test_the_forward_pass_is_the_plain_matrix_product(positions):
    layers = {name: layer.astype(np.float64) for name, layer in load_file(SHIPPED).items()}

    def apply(name, inputs):
        return inputs @ layers[name][:-1] + layers[name][-1]

    desk = new_desk()
    for state, seat in positions[::7]:
        n = consider(to_position(state.view(seat)), shipped_weights(), desk)[0]
        moves = desk.move_rows[:n] / ONE
        trunk = apply("trunk", apply("sight", desk.sight / ONE).clip(0)).clip(0)
        joint = (apply("move", moves) + apply("context", trunk)).clip(0)
        scores = apply("score", apply("hidden", joint).clip(0))[:, 0] + moves[:, GUESS]
        # The compiled pass rounds its weights to bfloat16.
        assert desk.scores[:n] == pytest.approx(scores, abs=0.25, rel=0.02)
        assert desk.heads == pytest.approx(apply("heads", trunk), abs=0.1, rel=0.02)


def test_the_network_never_sees_the_stand_in_hands(positions):
    for state, seat in positions[::7]:
        position, desks = to_position(state.view(seat)), (new_desk(), new_desk())
        consider(position, shipped_weights(), desks[0])
        for step in (1, 2, 3):
            hand = int(position["hands"][0, step])
            position["hands"][0, step] = (1 << hand.bit_count()) - 1
        consider(position, shipped_weights(), desks[1])
        assert (desks[0].sight == desks[1].sight).all()
        assert (desks[0].move_rows == desks[1].move_rows).all()


@pytest.mark.parametrize(
    ("hand", "plays"),
    [
        ("phoenix", 1),
        ("dog dragon phoenix", 3),
        ("5r 5g 6r 6b 7s 7g", 1),
        ("5r 5g 5b 9r 9b", 1),
        ("5r 5g 9r 9b phoenix", 1),
        ("mahjong 2r 3g 4b 5s", 1),
        ("2r 3g 4b 6s phoenix", 1),
        ("2r 3g 4b 5s 6r 6g 7b 8s 9r Tg", 2),
        ("2r 3g 4b 5s 6r 7g 7b 7s", 2),
        ("8r 8g 8b 8s 9r Tg Jb Qs", 5),
    ],
)
def test_a_plan_counts_the_plays_of_a_hand(hand, plays):
    assert plan(to_bits(cards(hand)))[0] == plays


def test_the_weights_are_small_and_carry_their_format(tmp_path):
    assert SHIPPED.stat().st_size < 1_000_000
    path, layers = tmp_path / "weights.safetensors", load_file(SHIPPED)
    save_file(layers, path, {"format": "hanpan-tichu-weights/2"})
    with pytest.raises(ValueError, match="format"):
        load_weights(path)
    save_file({**layers, "move": layers["move"][1:]}, path, {"format": FORMAT})
    with pytest.raises(ValueError, match="size"):
        load_weights(path)
