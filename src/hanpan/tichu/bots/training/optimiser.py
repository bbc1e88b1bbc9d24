"""Muon for the hidden matrices, and Adam for biases and outputs.

PyTorch's own Muon always works in bfloat16, which is many times slower on processors that lack it.
"""

import torch
from torch import Tensor, nn

_MOMENTUM, _DECAY = 0.9, 0.05


class Optimiser:
    def __init__(self, model: nn.Module) -> None:
        self._model = model
        weights = list(model.parameters())
        self._momenta = {each: torch.zeros_like(each) for each in weights if each.ndim == 2 and len(each) > 1}
        rest = [each for each in weights if each not in self._momenta]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def step(self, rate: float) -> None:
        """Follow the gradients, and clear them."""
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        with torch.no_grad():
            for weight, momentum in self._momenta.items():
                momentum.lerp_(weight.grad, 1 - _MOMENTUM)
                update = _orthogonal(weight.grad.lerp(momentum, _MOMENTUM))
                # The scale makes a step as large as Adam's would be.
                weight.mul_(1 - rate * _DECAY).sub_(update, alpha=rate * 0.2 * max(weight.shape) ** 0.5)
        self._model.zero_grad()


def _orthogonal(matrix: Tensor) -> Tensor:
    """The same directions with singular values near 1, by Newton and Schulz's iteration."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
