"""The parts of PPO that walk over rounds and lists of moves of unequal length."""

import math

from hanpan.kernels.declare import Floats, Ints, entry
from hanpan.tichu.bots.training.selfplay import Decisions

LAMBDA = 0.8
CLIP = 0.2


@entry
def estimate_returns(decisions: Decisions, values: Floats, returns: Floats) -> None:
    """The lambda-return of each decision for its seat, along the decisions of all four seats."""
    ahead = 0.0  # For team 0.
    for i in range(len(values) - 1, -1, -1):
        sign = -1.0 if decisions[i].seat & 1 else 1.0
        returns[i] = decisions[i].result if decisions[i].last else sign * ahead
        ahead = sign * (LAMBDA * returns[i] + (1 - LAMBDA) * values[i])


@entry
def policy_gradient(
    decisions: Decisions, advantages: Floats, scores: Floats, bonus: float, out: Floats
) -> None:
    """The gradient, by score, of the clipped loss less `bonus` times the entropy."""
    end = 0
    for i in range(len(decisions)):
        decision = decisions[i]
        start, end = end, end + decision.moves
        peak, total, entropy = scores[start], 0.0, 0.0
        for j in range(start, end):
            peak = max(peak, scores[j])
        for j in range(start, end):
            out[j] = math.exp(scores[j] - peak)
            total += out[j]
        shift = peak + math.log(total)
        for j in range(start, end):
            entropy -= out[j] / total * (scores[j] - shift)
        ratio = math.exp(scores[start + decision.chosen] - shift - decision.log_chance)
        clipped = ratio > 1 + CLIP if advantages[i] > 0 else not 1 - CLIP < ratio < 3
        pull = 0.0 if clipped else ratio * advantages[i]
        weight = decision.learner / len(decisions)
        for j in range(start, end):
            out[j] = weight * out[j] / total * (pull + bonus * (scores[j] - shift + entropy))
        out[start + decision.chosen] -= weight * pull


@entry
def list_rows(decisions: Decisions, rows: Ints, owners: Ints) -> None:
    """For all the moves of these decisions: where each is stored, and whose it is."""
    n = 0
    for i in range(len(decisions)):
        for j in range(decisions[i].moves):
            rows[n], owners[n] = decisions[i].start + j, i
            n += 1
