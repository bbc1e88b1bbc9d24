"""The network in PyTorch, the critic that trains it, and their optimiser."""

from array import array

import torch
from torch import Tensor, nn

from hanpan.kernels.environment import Floats
from hanpan.tichu.bots.net.features import GUESS, ONE, TABLE_SIZE
from hanpan.tichu.bots.net.network import SHAPES, Weights
from hanpan.tichu.bots.net.weights import to_weights


class Policy(nn.Module):  # type: ignore[misc]
    """The same function as `net.network.forward`, for many decisions at once."""

    def __init__(self) -> None:
        super().__init__()
        for name, shape in SHAPES.items():
            self.add_module(name, nn.Linear(*shape))
        for last in (self.heads, self.score):
            nn.init.zeros_(last.weight)
            nn.init.constant_(last.bias, -1.0 if last is self.heads else 0.0)

    def forward(self, views: Tensor, moves: Tensor, owners: Tensor) -> tuple[Tensor, Tensor]:
        """A score for each move, whose view is the one at `owners`; and each view's heads."""
        trunk = self.trunk(_embed(self.sight, views).relu_()).relu_()
        joint = _embed(self.move, moves).add_(self.context(trunk).index_select(0, owners)).relu_()
        scores = self.score(self.hidden(joint).relu_()).squeeze(1)
        return scores.float() + moves[:, GUESS].float() / ONE, self.heads(trunk).float()

    def export(self) -> dict[str, Floats]:
        with torch.no_grad():
            layers = {name: torch.vstack([part.weight.T, part.bias]) for name, part in self.named_children()}
        return {name: layer.numpy() for name, layer in layers.items()}

    def for_kernel(self) -> Weights:
        return to_weights({name: array("f", layer.tobytes()) for name, layer in self.export().items()})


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


def new_optimisers(*models: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices, and Adam for biases and outputs."""
    weights = [weight for model in models for weight in model.parameters()]
    matrices = [weight for weight in weights if weight.ndim == 2 and len(weight) > 1]
    rest = [weight for weight in weights if weight.ndim == 1 or len(weight) == 1]
    return [
        torch.optim.Muon(
            matrices, weight_decay=0.05, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True),
    ]
