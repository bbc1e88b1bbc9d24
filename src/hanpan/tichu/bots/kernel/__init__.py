"""Tichu in flat arrays: a second, fast form of the rules, for rollouts and training."""
