"""What the pages state about the shipped network is true of it."""

import hashlib

import numpy as np

from hanpan.tichu.bots.net.features import ONE
from hanpan.tichu.bots.net.network import FIRST, SHAPES
from hanpan.tichu.bots.net.weights import SCRATCH, SHIPPED, load_layers, load_rollout_weights
from hanpan.tichu.bots.training.selfplay import self_play

MEASURED_WITH = "61119839169c5d35"


def test_the_levels_were_measured_with_the_shipped_weights():
    digest = hashlib.sha256(SHIPPED.read_bytes()).hexdigest()[:16]
    assert digest == MEASURED_WITH, "follow 'Shipping new weights' in docs/tichu-bots.md"


def test_the_stated_chance_of_going_out_first_comes_true():
    weights = load_rollout_weights(SHIPPED)
    layers = {name: np.reshape(layer, (-1, SHAPES[name][1])) for name, layer in load_layers(SHIPPED).items()}

    def apply(name, inputs):
        return inputs @ layers[name][:-1] + layers[name][-1]

    experience = self_play(weights, weights, SCRATCH, 2000, 1, 1)
    unsettled = experience.decisions["first"] >= 0
    heads = apply("heads", apply("trunk", apply("sight", experience.views[unsettled] / ONE).clip(0)).clip(0))
    stated, came_true = 1 / (1 + np.exp(-heads[:, FIRST])), experience.decisions["first"][unsettled]
    for fifth in range(5):
        within = (5 * stated).astype(int) == fifth
        assert abs(stated[within].mean() - came_true[within].mean()) < 0.06
