"""PPO's arithmetic, checkpoints, and `hanpan train`."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from hanpan import Unreadable
from hanpan.tichu.bots.net.weights import load_layers
from hanpan.tichu.bots.training import train
from hanpan.tichu.bots.training.checkpoint import Milestone, read_checkpoint
from hanpan.tichu.bots.training.learning import LAMBDA, estimate_returns, policy_gradient
from hanpan.tichu.bots.training.selfplay import Decision

SAMPLE = Path(__file__).with_name("checkpoint-1.safetensors")
FIRST_CRITIC = {"table": (353, 256), "hidden": (257, 128), "value": (129, 1)}
needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="training needs the train extra")


def test_returns_change_sign_between_teams_and_stop_at_the_end_of_a_round():
    decisions = np.zeros(3, Decision).view(np.recarray)
    decisions.seat, decisions.last, decisions.result = [0, 1, 2], [0, 1, 1], [-2, 2, 7]
    returns = np.zeros(3, np.float32)
    estimate_returns(decisions, np.float32([0, 1, 0]), returns)
    assert returns == pytest.approx([-(LAMBDA * 2 + (1 - LAMBDA) * 1), 2, 7])


def test_the_policy_gradient_is_the_slope_of_its_loss():
    scores, advantage, bonus, old_chance = np.array([0.3, -0.2, 1.0]), 1.5, 0.1, 0.16
    decisions = np.zeros(1, Decision).view(np.recarray)
    decisions.moves, decisions.chosen, decisions.log_chance, decisions.learner = 3, 1, np.log(old_chance), 1

    def loss(scores):
        chances = np.exp(scores) / np.exp(scores).sum()
        return -advantage * chances[1] / old_chance + bonus * chances @ np.log(chances)

    gradient = np.zeros(3, np.float32)
    policy_gradient(decisions, np.float32([advantage]), np.float32(scores), bonus, gradient)
    slopes = [(loss(scores + nudge) - loss(scores - nudge)) / 2e-5 for nudge in 1e-5 * np.eye(3)]
    assert gradient == pytest.approx(slopes, abs=1e-5)


def test_a_saved_checkpoint_is_still_read():
    checkpoint = read_checkpoint(SAMPLE)
    assert (checkpoint.seed, checkpoint.history) == (7, [Milestone(5000, 30.0, 52.0, 6.0)])
    assert checkpoint.tensors["policy.score.bias"].tolist() == [0.5]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data.replace(b"t/1", b"t/3")]
)
def test_a_damaged_or_newer_checkpoint_is_refused(tmp_path, damage):
    path = tmp_path / "checkpoint.safetensors"
    path.write_bytes(damage(SAMPLE.read_bytes()))
    with pytest.raises(Unreadable) as error:
        read_checkpoint(path)
    assert error.value.refusal.code == "bad_checkpoint"


@needs_torch
@pytest.mark.slow
def test_a_run_learns_and_resumes_exactly(tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.tichu.bots.training.run.MILESTONE", 4000)
    monkeypatch.setattr("hanpan.tichu.bots.training.run._COMPARISON_DEALS", 300)
    whole, broken = tmp_path / "whole", tmp_path / "broken"

    def copy_the_first_checkpoint(_rounds):
        if (whole / "checkpoint.safetensors").exists() and not broken.exists():
            shutil.copytree(whole, broken)

    train(whole, 7000, 1, copy_the_first_checkpoint)
    assert read_checkpoint(broken / "checkpoint.safetensors").history[-1].rounds < 7000
    train(broken, 7000, 1, lambda _rounds: None)

    ours, theirs = (load_layers(run / "weights.safetensors") for run in (whole, broken))
    assert ours == theirs
    assert read_checkpoint(whole / "checkpoint.safetensors").history[-1].margin > 5
    assert (whole / "strength.png").read_bytes().startswith(b"\x89PNG")


@needs_torch
def test_a_run_goes_on_from_weights_or_a_checkpoint_of_the_first_release(tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.tichu.bots.training.run._COMPARISON_DEALS", 100)
    first = Path(__file__).parents[2] / "samples" / "tichu-weights-1.safetensors"
    layers = {f"policy.{name}": layer for name, layer in load_file(first).items()}
    layers |= {f"critic.{name}": np.zeros(shape) for name, shape in FIRST_CRITIC.items()}
    tensors = {f"{name}.weight": layer[:-1].T for name, layer in layers.items()}
    tensors |= {f"{name}.bias": layer[-1] for name, layer in layers.items()}
    with safe_open(SAMPLE, "numpy") as sample:
        floats = {name: np.ascontiguousarray(tensor, np.float32) for name, tensor in tensors.items()}
        save_file(floats, tmp_path / "checkpoint.safetensors", sample.metadata())
    train(tmp_path, 5001, 7, lambda _rounds: None)
    assert read_checkpoint(tmp_path / "checkpoint.safetensors").history[-1].margin > 80

    (tmp_path / "checkpoint.safetensors").unlink()
    shutil.copy(first, tmp_path / "weights.safetensors")
    train(tmp_path, 1, 0, lambda _rounds: None)
    trained = load_layers(tmp_path / "weights.safetensors")
    assert trained["trunk"] == pytest.approx(load_layers(first)["trunk"], abs=0.01)


@needs_torch
def test_a_run_with_another_seed_is_left_alone(tmp_path, hanpan):
    path = tmp_path / "checkpoint.safetensors"
    path.write_bytes(SAMPLE.read_bytes())
    result = hanpan("train", "tichu", str(tmp_path))
    assert result.code == 2
    assert "--seed 7" in result.err
    assert path.read_bytes() == SAMPLE.read_bytes()


def test_without_the_extra_the_command_says_what_to_install(tmp_path, hanpan, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    for name in ("run", "trainer"):
        monkeypatch.delitem(sys.modules, f"hanpan.tichu.bots.training.{name}", raising=False)
    result = hanpan("train", "tichu", str(tmp_path))
    assert result.code == 2
    assert ".[train]" in result.err
