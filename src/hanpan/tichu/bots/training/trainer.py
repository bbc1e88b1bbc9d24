"""PPO self-play: play a batch of rounds, learn from each decision once, and repeat."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hanpan.kernels.declare import Bytes
from hanpan.kernels.environment import Floats, Ints
from hanpan.tichu.bots.arrays import blank_rounds
from hanpan.tichu.bots.kernel.round import Round
from hanpan.tichu.bots.net.features import ONE
from hanpan.tichu.bots.net.network import FIRST, HOLDS, HOLDS_END, VALUE
from hanpan.tichu.bots.net.weights import SCRATCH
from hanpan.tichu.bots.training.learning import estimate_returns, list_rows, policy_gradient
from hanpan.tichu.bots.training.model import Critic, Policy, new_optimisers
from hanpan.tichu.bots.training.selfplay import new_experience, self_play

BATCH, MINIBATCH = 32768, 4096  # decisions
RATE = 4e-3
SETTLING = 250_000  # From this many rounds on, the gradient is mostly noise, and the rate falls faster.
ENTROPY_BONUS = 0.05, 0.012  # at the start and at the end
ROW_STEP = 2048  # Moves are padded to a multiple of this: PyTorch builds a kernel for each shape.


class Trainer:
    def __init__(self, seed: int) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        self.seed, self.rounds = seed, 0
        self.policy, self.critic = Policy(), Critic()
        self.forget_momentum()
        self._experience = new_experience(BATCH)
        # Without the processor's own bfloat16 instructions, it is slower than float32.
        self._half = torch.cpu._is_avx512_bf16_supported()

    def forget_momentum(self) -> None:
        """After this the weights and `rounds` are the whole state, so a checkpoint resumes exactly."""
        self._optimisers = new_optimisers(self.policy, self.critic)

    def tensors(self) -> dict[str, Floats]:
        return {name: tensor.numpy() for name, tensor in self._both().state_dict().items()}

    def restore(self, tensors: dict[str, Floats], rounds: int) -> None:
        self._both().load_state_dict({name: torch.from_numpy(values) for name, values in tensors.items()})
        self.rounds = rounds

    def _both(self) -> torch.nn.Module:
        return torch.nn.ModuleDict({"policy": self.policy, "critic": self.critic})

    def learn(self, progress: float) -> None:
        """Play and learn from one batch, `progress` (0 to 1) of the way through the run."""
        stream = [self.seed, self.rounds]
        rounds, used = self_play(
            Round.from_buffer_copy(blank_rounds(1, stream).tobytes()),
            self.policy.for_kernel(),
            SCRATCH,
            *self._experience,
        )
        self.rounds += rounds
        with torch.no_grad(), self._precision():
            parts = [self._experience.tables[at : at + MINIBATCH] for at in range(0, used, MINIBATCH)]
            values = torch.cat([self.critic(self._tensor(part)) for part in parts]).numpy()[:used]
        returns = np.empty_like(values)
        estimate_returns(self._experience.decisions, values, returns)
        advantages = returns - values
        spread = float(advantages.std())
        rate = RATE * max(0.01, 1 - progress) * min(1, SETTLING / self.rounds) ** 0.7
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
        bonus = float(np.interp(progress, (0, 1), ENTROPY_BONUS))
        order = np.random.default_rng(stream).permutation(used)
        for at in range(0, used - MINIBATCH + 1, MINIBATCH):
            chosen = order[at : at + MINIBATCH]
            self._step(chosen, advantages[chosen] / spread, returns[chosen], bonus)

    def _step(self, chosen: Ints, advantages: Floats, returns: Floats, bonus: float) -> None:
        experience = self._experience
        decisions = experience.decisions[chosen]
        rows, owners = np.zeros((2, -(-decisions["moves"].sum() // ROW_STEP) * ROW_STEP), np.int64)
        list_rows(decisions, rows, owners)
        with self._precision():
            views, moves = experience.views.take(chosen, 0), experience.move_rows.take(rows, 0)
            scores, heads = self.policy(self._tensor(views), self._tensor(moves), torch.from_numpy(owners))
            values = self.critic(self._tensor(experience.tables.take(chosen, 0)))
        gradient = np.zeros(len(rows), np.float32)
        policy_gradient(decisions, advantages, scores.detach().numpy(), bonus, gradient)
        target, learner = torch.from_numpy(returns), torch.from_numpy(decisions["learner"].copy())
        first = torch.from_numpy(decisions["first"].copy())
        first_loss = functional.binary_cross_entropy_with_logits(
            heads[:, FIRST], first.relu(), weight=learner * (first >= 0)
        )
        loss = (
            functional.mse_loss(values, target)
            + 0.05 * (learner * (heads[:, VALUE] - target) ** 2).mean()
            + 0.4 * first_loss
            + 0.1 * _holding_loss(heads, experience.holdings.take(chosen, 0))
        )
        torch.autograd.backward([scores, loss], [torch.from_numpy(gradient), None])
        for optimiser in self._optimisers:
            optimiser.step()
            optimiser.zero_grad()

    def _precision(self) -> torch.autocast:
        return torch.autocast("cpu", torch.bfloat16, enabled=self._half)

    def _tensor(self, rows: Bytes) -> Tensor:
        return torch.from_numpy(rows).to(torch.bfloat16 if self._half else torch.float32)


def _holding_loss(heads: Tensor, holdings: Bytes) -> Tensor:
    """The cross-entropy of guessing which of the other three seats holds each unseen card."""
    guesses = heads[:, HOLDS:HOLDS_END].T.reshape(3, -1).log_softmax(0)
    return -(guesses * torch.from_numpy(holdings).T.reshape(3, -1)).sum() / (ONE * len(heads))
