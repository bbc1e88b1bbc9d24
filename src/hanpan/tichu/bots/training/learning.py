"""What a few rounds of self-play teach the network and its critic."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hanpan.kernels.declare import Bytes
from hanpan.kernels.environment import Floats
from hanpan.tichu.bots.net.features import ONE, TABLE_SIZE
from hanpan.tichu.bots.net.network import FIRST, HOLDS, HOLDS_END, STAKES, VALUE
from hanpan.tichu.bots.training.model import Critic, Policy
from hanpan.tichu.bots.training.selfplay import Experience, estimate_returns, gains

SCORE_UNIT = (
    0.02  # At usual stakes, a move that is better by this much, in hundreds of points, scores 1 more.
)
_ROW_STEP = 128  # Rows are padded to a multiple of this: PyTorch builds and keeps a kernel for each shape.
# Without the processor's own bfloat16 instructions, it is slower than float32.
_HALF = torch.cpu._is_avx512_bf16_supported()


def gradients(policy: Policy, critic: Critic, experience: Experience) -> list[Tensor]:
    """Of the policy's parameters, and then the critic's. Several threads may ask at once."""
    with torch.autocast("cpu", torch.bfloat16, enabled=_HALF):
        values = critic(_padded(experience.tables))[: len(experience.tables)]
        ends = experience.ends.reshape(-1, TABLE_SIZE)
        with torch.no_grad():
            end_values = critic(_padded(ends))[: len(ends)].numpy()
        scores, heads = policy(_padded(experience.views), _padded(experience.moves))
    decisions, returns = experience.decisions, np.zeros(len(values), np.float32)
    scores, heads = scores[: len(decisions)], heads[: len(decisions)]
    estimate_returns(experience.positions, values.detach().numpy(), returns)
    loss = (
        functional.mse_loss(values, torch.from_numpy(returns), reduction="sum")
        + _move_loss(scores, heads[:, STAKES], gains(experience, values.detach().numpy(), end_values))
        + _heads_loss(heads, experience, returns[decisions["position"]])
    )
    return list(torch.autograd.grad(loss, [*policy.parameters(), *critic.parameters()]))


def _move_loss(scores: Tensor, stakes: Tensor, gained: Floats) -> Tensor:
    """The squared error in how far two moves differ. It pulls as hard on an unlikely move as on any other.

    The position says what a unit of score is worth, so that one order of moves serves at any stakes.
    """
    unit = SCORE_UNIT * (stakes + 1).exp()  # An untrained head gives -1.
    errors = unit * (scores[:, 1] - scores[:, 0]) - torch.from_numpy(gained).float()
    return (errors**2 / (4 * unit.detach())).sum()


def _heads_loss(heads: Tensor, experience: Experience, returns: Floats) -> Tensor:
    first = torch.from_numpy(experience.decisions["first"].copy())
    first_loss = functional.binary_cross_entropy_with_logits(
        heads[:, FIRST], first.relu(), weight=(first >= 0).float(), reduction="sum"
    )
    value_loss = functional.mse_loss(heads[:, VALUE], torch.from_numpy(returns), reduction="sum")
    # The cross-entropy of guessing which of the other three seats holds each unseen card.
    guesses = heads[:, HOLDS:HOLDS_END].T.reshape(3, -1).log_softmax(0)
    holding_loss = -(guesses * torch.from_numpy(experience.holdings).T.reshape(3, -1)).sum() / ONE
    return 0.4 * first_loss + 0.06 * value_loss + 0.12 * holding_loss


def _padded(rows: Bytes) -> Tensor:
    padding = np.zeros((-len(rows) % _ROW_STEP, *rows.shape[1:]), rows.dtype)
    return torch.from_numpy(np.concatenate([rows, padding])).to(torch.bfloat16 if _HALF else torch.float32)
