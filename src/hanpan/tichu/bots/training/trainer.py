"""PPO self-play: play a batch of rounds, learn from each decision once, and repeat."""

from array import array
from collections.abc import Mapping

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
from hanpan.tichu.bots.training.model import Critic, Policy
from hanpan.tichu.bots.training.optimiser import Optimiser
from hanpan.tichu.bots.training.selfplay import Lineup, new_experience, self_play

BATCH, STEPS = 32768, 4  # decisions, and the steps that are made from them
PART = 1024  # decisions whose gradient is found at once: their values fit in the processor's cache
RATE = 4e-3
SETTLING = 250_000  # From this many rounds on, the gradient is mostly noise, and the rate falls faster.
TRAINED_RATE = 1.2e-3  # the most for a network that was trained before the run
CRITIC_LEAD = 60_000  # rounds in which such a network hardly moves, while its new critic learns
ENTROPY_BONUS = 0.035, 0.012  # at the start and at the end
SURE, SURE_KEPT = 0.97, 0.2  # Of the choices this likely, only a share is learned from: they teach little.
AVERAGED = 60  # batches
ROW_STEP = 256  # Moves are padded to a multiple of this: PyTorch builds a kernel for each shape.


class Trainer:
    def __init__(self, seed: int) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        self.seed, self.rounds = seed, 0
        self.policy, self.critic = Policy(), Critic()
        self.past = Policy()
        """The network when the run began. Untrained, it follows `first_guess` and never calls."""
        self.average = Policy()
        """Of the last batches' networks. It has less of their noise, and is the run's result."""
        self.average.load_state_dict(self.policy.state_dict())
        self.forget_momentum()
        self._experience = new_experience(BATCH)
        # Without the processor's own bfloat16 instructions, it is slower than float32.
        self._half = torch.cpu._is_avx512_bf16_supported()

    def start_from(self, layers: Mapping[str, "array[float]"]) -> None:
        for network in (self.policy, self.past, self.average):
            network.take(layers)

    def forget_momentum(self) -> None:
        """After this the weights and `rounds` are the whole state, so a checkpoint resumes exactly."""
        self._policy_optimiser, self._critic_optimiser = Optimiser(self.policy), Optimiser(self.critic)
        self._past_weights = self.past.for_kernel()

    def tensors(self) -> dict[str, Floats]:
        return {name: tensor.numpy() for name, tensor in self._all().state_dict().items()}

    def restore(self, tensors: dict[str, Floats], rounds: int) -> None:
        """From a checkpoint of any version. The first had fewer inputs, and neither an average nor a past."""
        state = self._all().state_dict()
        for name, fresh in state.items():
            if name.startswith("past.") and name not in tensors:
                continue
            values = torch.from_numpy(
                tensors[name if name in tensors else name.replace("average.", "policy.")]
            )
            state[name] = functional.pad(values, (0, max(0, fresh.shape[-1] - values.shape[-1])))
        self._all().load_state_dict(state)
        self.rounds = rounds

    def _all(self) -> torch.nn.Module:
        return torch.nn.ModuleDict(
            {name: getattr(self, name) for name in ("policy", "critic", "past", "average")}
        )

    def learn(self, progress: float) -> None:
        """Play and learn from one batch, `progress` (0 to 1) of the way through the run."""
        stream = [self.seed, self.rounds]
        game = Round.from_buffer_copy(blank_rounds(1, stream).tobytes())
        rounds, used = self_play(
            game, self.policy.for_kernel(), self._past_weights, Lineup(), SCRATCH, *self._experience
        )
        self.rounds += rounds
        decisions = self._experience.decisions[:used]
        policy_rate, critic_rate = self._rates(progress)
        values, returns = self._teach_critic(used, critic_rate)
        advantages = (returns - values) / (returns - values).std()
        bonus, random = float(np.interp(progress, (0, 1), ENTROPY_BONUS)), np.random.default_rng(stream)
        sure = decisions["log_chance"] > np.log(SURE)
        teaches = (decisions["learner"] > 0) & (~sure | (random.random(used) < SURE_KEPT))
        decisions["learner"][sure] /= SURE_KEPT
        for chosen in np.array_split(random.permutation(np.flatnonzero(teaches)), STEPS):
            for part in np.array_split(chosen, -(-len(chosen) // PART)):
                self._policy_gradient(part, advantages[part], returns[part], bonus)
            self._policy_optimiser.step(policy_rate)
        with torch.no_grad():
            for mean, weight in zip(self.average.parameters(), self.policy.parameters(), strict=True):
                mean.lerp_(weight, max(1 / AVERAGED, min(1, 4 * rounds / self.rounds)))

    def _rates(self, progress: float) -> tuple[float, float]:
        """The policy's and the critic's."""
        left = max(0.01, 1 - progress)
        rate = RATE * left * min(1, SETTLING / self.rounds) ** 0.7
        if not self.past.score.weight.any():
            return rate, rate
        return min(rate, TRAINED_RATE * left * min(1, self.rounds / CRITIC_LEAD) ** 2), rate

    def _teach_critic(self, used: int, rate: float) -> tuple[Floats, Floats]:
        """Each decision's value and return. Whole rounds go together, so one pass both judges and learns."""
        decisions, values, returns = self._experience.decisions, *np.zeros((2, used), np.float32)
        ends = np.flatnonzero(decisions["last"][:used]) + 1
        start = 0
        for step in np.array_split(ends, STEPS):
            for part in np.array_split(step, -(-used // (STEPS * PART))):
                end = int(part[-1])
                with self._precision():
                    found = self.critic(self._tensor(self._experience.tables[start:end]))
                values[start:end] = found.detach().numpy()
                estimate_returns(decisions[start:end], values[start:end], returns[start:end])
                functional.mse_loss(found, torch.from_numpy(returns[start:end])).backward()
                start = end
            self._critic_optimiser.step(rate)
        return values, returns

    def _policy_gradient(self, chosen: Ints, advantages: Floats, returns: Floats, bonus: float) -> None:
        experience = self._experience
        decisions = experience.decisions[chosen]
        rows, owners = np.zeros((2, -(-decisions["moves"].sum() // ROW_STEP) * ROW_STEP), np.int64)
        list_rows(decisions, rows, owners)
        with self._precision():
            views, moves = experience.views.take(chosen, 0), experience.move_rows.take(rows, 0)
            scores, heads = self.policy(self._tensor(views), self._tensor(moves), torch.from_numpy(owners))
        gradient = np.zeros(len(rows), np.float32)
        policy_gradient(decisions, advantages, scores.detach().numpy(), bonus, gradient)
        share = torch.from_numpy(decisions["learner"].copy())
        first = torch.from_numpy(decisions["first"].copy())
        first_loss = functional.binary_cross_entropy_with_logits(
            heads[:, FIRST], first.relu(), weight=share * (first >= 0)
        )
        loss = (
            0.05 * (share * (heads[:, VALUE] - torch.from_numpy(returns)) ** 2).mean()
            + 0.3 * first_loss
            + 0.1 * _holding_loss(heads, experience.holdings.take(chosen, 0))
        )
        torch.autograd.backward([scores, loss], [torch.from_numpy(gradient), None])

    def _precision(self) -> torch.autocast:
        return torch.autocast("cpu", torch.bfloat16, enabled=self._half)

    def _tensor(self, rows: Bytes) -> Tensor:
        return torch.from_numpy(rows).to(torch.bfloat16 if self._half else torch.float32)


def _holding_loss(heads: Tensor, holdings: Bytes) -> Tensor:
    """The cross-entropy of guessing which of the other three seats holds each unseen card."""
    guesses = heads[:, HOLDS:HOLDS_END].T.reshape(3, -1).log_softmax(0)
    return -(guesses * torch.from_numpy(holdings).T.reshape(3, -1)).sum() / (ONE * len(heads))
