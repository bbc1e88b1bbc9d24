"""Trains the network that guesses hands: `python -m hanpan.tichu.bots.training.hands FILE`.

In a position from self-play, one card of a hidden hand is mixed with a few of another. The network learns to
tell which of them was in the first hand. That is all that dealing worlds asks of it.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from hanpan.tichu.bots.arrays import blank_rounds
from hanpan.tichu.bots.net.features import ONE
from hanpan.tichu.bots.net.hands import ROW_SIZE, SHAPES
from hanpan.tichu.bots.net.weights import HANDS_FORMAT, SCRATCH, SHIPPED, load_rollout_weights
from hanpan.tichu.bots.training.checkpoint import save_weights
from hanpan.tichu.bots.training.hand_questions import CHOICES, write_questions

STEPS, QUESTIONS, RATE = 14_000, 512, 4e-3
_AT_ONCE = 100  # steps, whose questions are shuffled together


class Guesser(nn.Module):  # type: ignore[misc]
    """The same function as `net.hands.score_hand`."""

    def __init__(self) -> None:
        super().__init__()
        for name, shape in SHAPES.items():
            self.add_module(name, nn.Linear(*shape))

    def forward(self, rows: Tensor) -> Tensor:
        """For each question, the log odds of each choice."""
        rows = rows.float() / ONE
        joint = (self.seat(rows[:, :, :1]) + self.hand(rows[:, :, 1:])).relu()
        return self.score(self.hidden(joint).relu()).sum((1, 3))


def train(path: Path, steps: int = STEPS) -> float:
    """Returns the loss on the last questions, each of which was new to the network."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    guesser, losses = Guesser(), list[float]()
    optimiser = torch.optim.AdamW(guesser.parameters(), RATE)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=steps)
    for done in range(0, steps, _AT_ONCE):
        rows = np.zeros((min(_AT_ONCE, steps - done) * QUESTIONS, 2, 1 + CHOICES, ROW_SIZE), np.int8)
        write_questions(load_rollout_weights(SHIPPED), SCRATCH, blank_rounds(2, done), rows)
        losses = []
        for batch in torch.from_numpy(rows)[torch.randperm(len(rows))].split(QUESTIONS):
            loss = -guesser(batch).log_softmax(1)[:, 0].mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            rates.step()
            losses.append(loss.item())
    with torch.no_grad():
        layers = {name: torch.vstack([part.weight.T, part.bias]) for name, part in guesser.named_children()}
    save_weights({name: layer.numpy() for name, layer in layers.items()}, path, HANDS_FORMAT)
    return float(np.mean(losses))


if __name__ == "__main__":
    print(train(Path(sys.argv[1])))
