"""The steps of a run: play some rounds on every core, add up what they teach, and follow it."""

from array import array
from collections.abc import Mapping
from concurrent.futures import Executor

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hanpan.kernels.environment import Floats
from hanpan.tichu.bots.net.weights import SCRATCH
from hanpan.tichu.bots.training.learning import gradients
from hanpan.tichu.bots.training.model import Critic, Policy
from hanpan.tichu.bots.training.optimiser import Optimiser
from hanpan.tichu.bots.training.selfplay import self_play

# A step's rounds are played in parts, each with its own seed, so any number of cores gives the same run.
PARTS = 16
PART_ROUNDS = 2, 32  # at first, when small steps teach more, and from `SETTLING` on
HORIZON = 16  # decisions. Fewer are less noisy, but teach the network the critic's mistakes.
FIRST_RATE, STEADY_RATE, CRITIC_RATE = 4e-3, 1e-3, 1.2e-3
SETTLING = 64_000  # rounds, after which the rate of a new network falls to its steady one
CRITIC_LEAD = 200_000  # rounds in which a trained network hardly moves, while its new critic learns
DECAY = 0.5  # the last share of a run, in which the rate falls to nearly nothing
AVERAGED = 0.1  # the latest share of the run, roughly, whose networks make up the average


class Trainer:
    def __init__(self, seed: int) -> None:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        self.seed, self.rounds = seed, 0
        self.policy, self.critic = Policy(), Critic()
        self.past = Policy()
        """The network when the run began. Untrained, it follows `first_guess` and never calls."""
        self.average = Policy()
        """Of the latest networks. It has less of their noise, and is the run's result."""
        self.average.load_state_dict(self.policy.state_dict())
        self.forget_momentum()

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
        """From a checkpoint of any version. Older ones had fewer inputs, and the first no average or past."""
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

    def learn(self, progress: float, pool: Executor) -> None:
        """Make one step, `progress` (0 to 1) of the way through the run."""
        weights, each = self.policy.for_kernel(), int(np.interp(self.rounds, (0, SETTLING), PART_ROUNDS))

        def part(random: int) -> tuple[int, list[Tensor]]:
            torch.set_num_threads(1)
            experience = self_play(weights, self._past_weights, SCRATCH, each, HORIZON, random)
            return int(experience.positions["last"].sum()), gradients(self.policy, self.critic, experience)

        seeds = np.random.default_rng([self.seed, self.rounds]).integers(1 << 63, size=PARTS).tolist()
        counts, found = zip(*pool.map(part, seeds), strict=True)
        self.rounds += sum(counts)
        for weight, *parts in zip(
            [*self.policy.parameters(), *self.critic.parameters()], *found, strict=True
        ):
            weight.grad = torch.stack(parts).sum(0) / sum(counts)
        optimisers = self._policy_optimiser, self._critic_optimiser
        list(pool.map(Optimiser.step, optimisers, self._rates(progress)))
        with torch.no_grad():
            for mean, weight in zip(self.average.parameters(), self.policy.parameters(), strict=True):
                mean.lerp_(weight, min(1, sum(counts) / (AVERAGED * self.rounds)))

    def _rates(self, progress: float) -> tuple[float, float]:
        """The policy's and the critic's."""
        left = min(1, max(0.02, (1 - progress) / DECAY))
        falling = FIRST_RATE * min(1, SETTLING / self.rounds) ** 0.7
        trained = self.past.score.weight.any()
        rate = STEADY_RATE * min(1, self.rounds / CRITIC_LEAD) ** 2 if trained else max(falling, STEADY_RATE)
        return left * rate, left * max(falling, CRITIC_RATE)
