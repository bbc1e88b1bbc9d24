"""Reading the network's weights. In a file, each layer has a row for each input, then one for the bias."""

from array import array
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hanpan.kernels.run import resident
from hanpan.kernels.weights import read_tensors
from hanpan.tichu.bots.net import hands
from hanpan.tichu.bots.net.layer import pack_layer, round_layer
from hanpan.tichu.bots.net.network import SHAPES, RolloutWeights, Weights, Workspace

FORMAT = "hanpan-tichu-weights/3"
_SHAPES_BY_FORMAT = {
    "hanpan-tichu-weights/1": {**SHAPES, "sight": (384, 256), "move": (112, 128)},
    "hanpan-tichu-weights/2": {**SHAPES, "move": (128, 128)},
    FORMAT: SHAPES,
}
SHIPPED = Path(__file__).with_name("weights.safetensors")
HANDS_FORMAT, HANDS = "hanpan-tichu-hands/1", Path(__file__).with_name("hands.safetensors")

SCRATCH = resident(Workspace())
"""Each instance of the module has its own copy, so all threads can pass this one."""


def to_weights(layers: Mapping[str, "array[float]"]) -> Weights:
    packed = {name: pack_layer(layers[name], *shape) for name, shape in SHAPES.items() if name != "score"}
    return Weights(**packed, score=tuple(layers["score"]))


def load_layers(path: Path) -> dict[str, "array[float]"]:
    """The layers of a file of any version. Inputs that it did not have get weights of zero."""
    tensors, metadata = read_tensors(path)
    if not (stored := _SHAPES_BY_FORMAT.get(metadata.get("format", ""))):
        raise ValueError(f"{path} is not in the format {FORMAT}")
    shapes = {name: (inputs + 1, width) for name, (inputs, width) in stored.items()}
    if {name: tensor.shape for name, tensor in tensors.items()} != shapes:
        raise ValueError(f"{path} has layers of the wrong size")
    for name, (inputs, width) in stored.items():
        bias = inputs * width
        tensors[name].values[bias:bias] = array("f", [0]) * (SHAPES[name][0] * width - bias)
    return {name: tensor.values for name, tensor in tensors.items()}


@cache
def load_weights(path: Path) -> Weights:
    return resident(to_weights(load_layers(path)))


@cache
def load_rollout_weights(path: Path) -> RolloutWeights:
    layers = load_layers(path)
    rounded = {name: round_layer(layers[name], *shape) for name, shape in SHAPES.items() if name != "score"}
    return resident(RolloutWeights(**rounded, score=tuple(layers["score"])))


@cache
def load_hand_weights(path: Path) -> hands.HandWeights:
    layers = {name: tensor.values for name, tensor in read_tensors(path)[0].items()}
    score = tuple(layers.pop("score"))
    rounded = {name: round_layer(values, *hands.SHAPES[name]) for name, values in layers.items()}
    return resident(hands.HandWeights(**rounded, score=score))
