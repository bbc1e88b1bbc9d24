"""Reading the network's weights. In a file, each layer has a row for each input, then one for the bias."""

from array import array
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hanpan.kernels.run import resident
from hanpan.kernels.weights import read_tensors
from hanpan.tichu.bots.net.layer import pack_layer, round_layer
from hanpan.tichu.bots.net.network import SHAPES, RolloutWeights, Weights, Workspace

FORMAT = "hanpan-tichu-weights/1"
SHIPPED = Path(__file__).with_name("weights.safetensors")

SCRATCH = resident(Workspace())
"""Each instance of the module has its own copy, so all threads can pass this one."""


def to_weights(layers: Mapping[str, "array[float]"]) -> Weights:
    packed = {name: pack_layer(layers[name], *shape) for name, shape in SHAPES.items() if name != "score"}
    return Weights(**packed, score=tuple(layers["score"]))


def load_layers(path: Path) -> dict[str, "array[float]"]:
    tensors, metadata = read_tensors(path)
    if metadata.get("format") != FORMAT:
        raise ValueError(f"{path} is not in the format {FORMAT}")
    shapes = {name: (inputs + 1, width) for name, (inputs, width) in SHAPES.items()}
    if {name: tensor.shape for name, tensor in tensors.items()} != shapes:
        raise ValueError(f"{path} has layers of the wrong size")
    return {name: tensor.values for name, tensor in tensors.items()}


@cache
def shipped_weights() -> Weights:
    return resident(to_weights(load_layers(SHIPPED)))


@cache
def shipped_rollout_weights() -> RolloutWeights:
    layers = load_layers(SHIPPED)
    rounded = {name: round_layer(layers[name], *shape) for name, shape in SHAPES.items() if name != "score"}
    return resident(RolloutWeights(**rounded, score=tuple(layers["score"])))
