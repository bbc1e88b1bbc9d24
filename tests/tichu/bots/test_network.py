"""The forward pass, the plan of a hand, and the weights file."""

from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from hanpan.tichu import cards
from hanpan.tichu.bots.convert import to_bits, to_position
from hanpan.tichu.bots.net.features import GUESS, ONE
from hanpan.tichu.bots.net.network import SHAPES, Workspace
from hanpan.tichu.bots.net.player import Rating, rate
from hanpan.tichu.bots.net.weights import FORMAT, SHIPPED, load_layers, load_weights
from hanpan.tichu.bots.probes import planned_plays


def rated(position):
    work, rating = Workspace(), Rating()
    rate(position, np.zeros(0, np.int64), load_weights(SHIPPED), work, rating)
    return np.array(work.view_row), np.array(work.move_rows)[: rating.size], rating


def test_the_forward_pass_is_the_plain_matrix_product(positions):
    layers = {name: np.reshape(layer, (-1, SHAPES[name][1])) for name, layer in load_layers(SHIPPED).items()}

    def apply(name, inputs):
        return inputs @ layers[name][:-1] + layers[name][-1]

    for state, seat in positions[::7]:
        view_row, move_rows, rating = rated(to_position(state.view(seat)))
        moves = move_rows / ONE
        trunk = apply("trunk", apply("sight", view_row / ONE).clip(0)).clip(0)
        joint = (apply("move", moves) + apply("context", trunk)).clip(0)
        scores = apply("score", apply("hidden", joint).clip(0))[:, 0] + moves[:, GUESS]
        # The compiled pass rounds its weights to bfloat16.
        assert rating.scores[: rating.size] == pytest.approx(scores, abs=0.25, rel=0.02)
        assert rating.heads[:] == pytest.approx(apply("heads", trunk), abs=0.1, rel=0.02)


def test_the_network_never_sees_the_stand_in_hands(positions):
    for state, seat in positions[::7]:
        position = to_position(state.view(seat))
        before = rated(position)
        for step in (1, 2, 3):
            position.hands[step] = (1 << position.hands[step].bit_count()) - 1
        assert all(map(np.array_equal, before[:2], rated(position)))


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
    assert planned_plays(to_bits(cards(hand))) == plays


@pytest.mark.parametrize("version", [1, 2])
def test_older_weights_load_and_ignore_the_inputs_added_since(version):
    path = Path(__file__).parents[2] / "samples" / f"tichu-weights-{version}.safetensors"
    layers = load_layers(path)
    for name, stored in load_file(path).items():
        loaded = np.reshape(layers[name], (SHAPES[name][0] + 1, -1))
        assert np.array_equal(np.vstack([loaded[: len(stored) - 1], loaded[-1:]]), stored)
        assert not loaded[len(stored) - 1 : -1].any()


def test_the_weights_are_small_and_carry_their_format(tmp_path):
    assert SHIPPED.stat().st_size < 1_000_000
    path, layers = tmp_path / "weights.safetensors", load_file(SHIPPED)
    save_file(layers, path, {"format": "hanpan-tichu-weights/9"})
    with pytest.raises(ValueError, match="format"):
        load_layers(path)
    save_file({**layers, "move": layers["move"][1:]}, path, {"format": FORMAT})
    with pytest.raises(ValueError, match="size"):
        load_layers(path)
