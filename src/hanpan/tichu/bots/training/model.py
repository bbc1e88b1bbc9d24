"""The network in PyTorch, and the critic that trains it."""

from array import array
from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn

from hanpan.kernels.environment import Floats
from hanpan.tichu.bots.net.features import GUESS, ONE, TABLE_SIZE
from hanpan.tichu.bots.net.layer import LARGEST_WEIGHT, WEIGHT_UNIT
from hanpan.tichu.bots.net.network import SHAPES, RolloutWeights


class Policy(nn.Module):  # type: ignore[misc]
    """The same function as in `net.network`, for many decisions at once."""

    def __init__(self) -> None:
        super().__init__()
        for name, shape in SHAPES.items():
            self.add_module(name, nn.Linear(*shape))
        for last in (self.heads, self.score):
            nn.init.zeros_(last.weight)
            nn.init.constant_(last.bias, -1.0 if last is self.heads else 0.0)

    def forward(self, views: Tensor, moves: Tensor, owners: Tensor) -> tuple[Tensor, Tensor]:
        """A score for each move, and the heads for each view. `owners` has the place of each move's view."""
        trunk = self.trunk(_embed(self.sight, views).relu_()).relu_()
        joint = (_embed(self.move, moves) + self.context(trunk).index_select(0, owners)).relu_()
        scores = self.score(self.hidden(joint).relu()).squeeze(1)
        return scores.float() + moves[:, GUESS].float() / ONE, self.heads(trunk).float()

    def export(self) -> dict[str, Floats]:
        with torch.no_grad():
            layers = {name: torch.vstack([part.weight.T, part.bias]) for name, part in self.named_children()}
        return {name: layer.numpy() for name, layer in layers.items()}

    def take(self, layers: Mapping[str, "array[float]"]) -> None:
        """Set the weights to those that `load_layers` read."""
        for name, part in self.named_children():
            rows = torch.tensor(layers[name]).reshape(-1, part.out_features)
            part.load_state_dict({"weight": rows[:-1].T, "bias": rows[-1]})

    def for_kernel(self) -> RolloutWeights:
        """What `round_layer` makes of each layer, many times sooner."""
        layers = self.export()
        score, paired = layers.pop("score"), []
        for layer in layers.values():
            whole = np.rint(layer.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT) * WEIGHT_UNIT).astype(np.int16)
            paired.append(np.pad(whole, ((0, 1), (0, 0))).reshape(-1, 2, whole.shape[1]).swapaxes(1, 2))
        return RolloutWeights.from_buffer_copy(b"".join(layer.tobytes() for layer in [*paired, score]))


class Critic(nn.Module):  # type: ignore[misc]
    """The round's worth to the actor, in hundreds of points, seeing all hands."""

    def __init__(self) -> None:
        super().__init__()
        self.table, self.hidden, self.value = (
            nn.Linear(TABLE_SIZE, 256),
            nn.Linear(256, 128),
            nn.Linear(128, 1),
        )

    def forward(self, tables: Tensor) -> Tensor:
        return self.value(self.hidden(_embed(self.table, tables).relu_()).relu_()).squeeze(1).float()


def _embed(layer: nn.Linear, rows: Tensor) -> Tensor:
    return nn.functional.linear(rows, layer.weight / ONE, layer.bias)
