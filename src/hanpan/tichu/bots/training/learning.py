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
    decisions = experience.decisions
    moves = np.concatenate([experience.bests, experience.others])
    owners = torch.from_numpy(np.concatenate([np.arange(len(decisions)), experience.trials["decision"]]))
    with torch.autocast("cpu", torch.bfloat16, enabled=_HALF):
        values = critic(_padded(experience.tables))[: len(experience.tables)]
        ends = experience.ends.reshape(-1, TABLE_SIZE)
        with torch.no_grad():
            end_values = critic(_padded(ends))[: len(ends)].numpy()
        padded_owners = functional.pad(owners, (0, -len(owners) % _ROW_STEP))
        scores, heads = policy(_padded(experience.views), _padded(moves), padded_owners)
    scores, heads, returns = scores[: len(moves)], heads[: len(decisions)], np.zeros(len(values), np.float32)
    gained = torch.from_numpy(gains(experience, values.detach().numpy(), end_values)).float()
    estimate_returns(experience.positions, values.detach().numpy(), returns)
    loss = (
        functional.mse_loss(values, torch.from_numpy(returns), reduction="sum")
        + move_loss(scores, functional.pad(gained, (len(decisions), 0)), owners, heads[:, STAKES])
        + _heads_loss(heads, experience, returns[decisions["position"]])
    )
    return list(torch.autograd.grad(loss, [*policy.parameters(), *critic.parameters()]))


def move_loss(scores: Tensor, gained: Tensor, owners: Tensor, stakes: Tensor) -> Tensor:
    """The squared error in how far each move differs from the mean of those tried at its decision.

    The deal's luck is common to them all, and the best move's own luck counts no more than another's.
    The position says what a unit of score is worth, so that one order of moves serves at any stakes.
    """
    unit = SCORE_UNIT * (stakes + 1).exp().index_select(0, owners)  # An untrained head gives -1.
    errors = unit * scores - gained
    means = torch.zeros_like(stakes).index_add(0, owners, errors) / owners.bincount()
    return ((errors - means.index_select(0, owners)) ** 2 / (2 * unit.detach())).sum()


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
