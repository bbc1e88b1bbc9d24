"""Self-play's trials, comparing networks, checkpoints, and `hanpan train`."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from hanpan import Unreadable
from hanpan.tichu.bots.net.weights import SCRATCH, load_layers, load_rollout_weights
from hanpan.tichu.bots.training import train
from hanpan.tichu.bots.training.checkpoint import Milestone, read_checkpoint
from hanpan.tichu.bots.training.measure import compare
from hanpan.tichu.bots.training.selfplay import (
    LAMBDA,
    Decision,
    Experience,
    Position,
    Trial,
    estimate_returns,
    gains,
    self_play,
)

SAMPLE = Path(__file__).with_name("checkpoint-1.safetensors")
FIRST, SECOND = (Path(__file__).parents[2] / "samples" / f"tichu-weights-{n}.safetensors" for n in (1, 2))
FIRST_CRITIC = {"table": (353, 256), "hidden": (257, 128), "value": (129, 1)}
needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="training needs the train extra")


@pytest.fixture(scope="module")
def experience():
    weights = load_rollout_weights(SECOND)
    return self_play(weights, weights, SCRATCH, 150, 16, 1)


def test_returns_change_sign_between_teams_and_stop_at_the_end_of_a_round():
    positions = np.zeros(3, Position).view(np.recarray)
    positions.sign, positions.last, positions.result = [1, -1, 1], [0, 1, 1], [-2, -2, 7]
    returns = np.zeros(3, np.float32)
    estimate_returns(positions, np.float32([0, 1, 0]), returns)
    assert returns == pytest.approx([-(LAMBDA * 2 + (1 - LAMBDA) * 1), 2, 7])


def test_a_gain_is_for_the_seat_and_takes_the_result_where_the_round_ended():
    positions, decisions, trials = np.zeros(2, Position), np.zeros(3, Decision), np.zeros(2, Trial)
    positions["sign"], positions["result"] = (1, -1), 5
    decisions["position"], decisions["looks"] = (0, 0, 1), (0, 1, 1, -1)
    trials["decision"], trials["signs"], trials["result"] = (1, 2), (-1, 1, 0, 0), 9
    experience = Experience(positions, None, decisions, None, None, None, trials, None, None)
    # For team 0, the best move is worth the mean of 1, 1, 1 and 5, and the other of 2, 2, 9 and 9.
    assert gains(experience, np.float32([1, -1]), np.float32([-2, 2, 7, 7] * 2)) == pytest.approx([3.5, -3.5])


def test_a_copy_that_rejoins_the_round_is_judged_at_the_same_positions(experience):
    looks = experience.decisions["looks"][experience.trials["decision"]]
    whole = (looks >= 0).all(1) & experience.trials["signs"].all(1)
    same = (experience.tables[looks[whole]] == experience.ends[whole]).all(2)
    assert same[:, 0].sum() >= 3
    assert same[same[:, 0]].all(1).mean() > 0.7


def test_trials_played_to_the_end_find_the_other_moves_worse_on_the_whole():
    weights = load_rollout_weights(SECOND)
    played = self_play(weights, weights, SCRATCH, 1500, 1000, 2)
    assert not played.trials["signs"].any()
    assert (
        gains(played, np.zeros(len(played.positions)), np.zeros(played.trials["signs"].shape)).mean() < -0.02
    )


@needs_torch
def test_moves_that_the_network_thinks_little_of_are_tried_too(experience):
    import torch

    from hanpan.tichu.bots.training.model import Policy

    policy, owners = Policy(), torch.tensor(experience.trials["decision"])
    policy.take(load_layers(SECOND))
    views, bests, others = (
        torch.tensor(rows).float() for rows in (experience.views, experience.bests, experience.others)
    )
    gaps = (policy(views, bests[owners], owners)[0] - policy(views, others, owners)[0]).detach().numpy()
    assert gaps.min() > -0.5
    assert np.median(gaps) < 5
    assert (gaps > 6).mean() > 0.05


@needs_torch
def test_the_loss_leaves_out_a_deals_luck_and_favours_no_move():
    import torch

    from hanpan.tichu.bots.training.learning import SCORE_UNIT, move_loss

    def loss(*gained):
        scores, owners = torch.tensor([3.0, 2, 0, 9]), torch.tensor([0, 0, 0, 1])
        return move_loss(scores, SCORE_UNIT * torch.tensor(gained), owners, torch.full((2,), -1.0)).item()

    assert loss(3, 2, 0, 9) == pytest.approx(0, abs=1e-6)
    assert loss(53, 52, 50, -7) == pytest.approx(0, abs=1e-6)
    assert loss(13, 2, 0, 9) == pytest.approx(loss(3, 2, 10, 9)) == pytest.approx(SCORE_UNIT * 100 / 3)


def test_a_comparison_plays_each_deal_from_both_sides():
    new, old = ((load_rollout_weights(path),) * 2 for path in (SECOND, FIRST))
    with ThreadPoolExecutor(2) as pool:
        assert compare(new, new, 20, 1, pool) == (0, 0)
        lead, back = compare(new, old, 600, 1, pool), compare(old, new, 600, 1, pool)
    assert back == (-lead.points, lead.interval)
    assert lead.points > lead.interval


def test_a_saved_checkpoint_is_still_read():
    checkpoint = read_checkpoint(SAMPLE)
    assert (checkpoint.seed, checkpoint.history) == (7, [Milestone(5000, 30.0, 52.0, 6.0)])
    assert checkpoint.tensors["policy.score.bias"].tolist() == [0.5]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-1], lambda data: data.replace(b"t/1", b"t/9")]
)
def test_a_damaged_or_newer_checkpoint_is_refused(tmp_path, damage):
    path = tmp_path / "checkpoint.safetensors"
    path.write_bytes(damage(SAMPLE.read_bytes()))
    with pytest.raises(Unreadable) as error:
        read_checkpoint(path)
    assert error.value.refusal.code == "bad_checkpoint"


@needs_torch
@pytest.mark.slow
def test_a_run_learns_and_resumes_exactly_on_any_number_of_cores(tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.tichu.bots.training.run.MILESTONE", 4000)
    whole, broken = tmp_path / "whole", tmp_path / "broken"

    def copy_the_first_checkpoint(_rounds):
        if (whole / "checkpoint.safetensors").exists() and not broken.exists():
            shutil.copytree(whole, broken)

    train(whole, 7000, 1, copy_the_first_checkpoint)
    assert read_checkpoint(broken / "checkpoint.safetensors").history[-1].rounds < 7000
    monkeypatch.setattr("os.sched_getaffinity", lambda _process: {0, 1, 2}, raising=False)
    train(broken, 7000, 1, lambda _rounds: None)

    ours, theirs = (load_layers(run / "weights.safetensors") for run in (whole, broken))
    assert ours == theirs
    assert read_checkpoint(whole / "checkpoint.safetensors").history[-1].margin > 5
    assert (whole / "strength.png").read_bytes().startswith(b"\x89PNG")


def save_checkpoint(layers, folder, version):
    """With the sample's seed and history."""
    tensors = {f"{name}.weight": layer[:-1].T for name, layer in layers.items()}
    tensors |= {f"{name}.bias": layer[-1] for name, layer in layers.items()}
    floats = {name: np.ascontiguousarray(tensor, np.float32) for name, tensor in tensors.items()}
    with safe_open(SAMPLE, "numpy") as sample:
        metadata = sample.metadata() | {"format": f"hanpan-tichu-checkpoint/{version}"}
    save_file(floats, folder / "checkpoint.safetensors", metadata)


@needs_torch
def test_a_run_goes_on_from_weights_or_a_checkpoint_of_the_first_release(tmp_path):
    layers = {f"policy.{name}": layer for name, layer in load_file(FIRST).items()}
    layers |= {f"critic.{name}": np.zeros(shape) for name, shape in FIRST_CRITIC.items()}
    save_checkpoint(layers, tmp_path, 1)
    train(tmp_path, 5001, 7, lambda _rounds: None)
    assert read_checkpoint(tmp_path / "checkpoint.safetensors").history[-1].margin > 80

    (tmp_path / "checkpoint.safetensors").unlink()
    shutil.copy(FIRST, tmp_path / "weights.safetensors")
    train(tmp_path, 1, 0, lambda _rounds: None)
    trained = load_layers(tmp_path / "weights.safetensors")
    assert trained["trunk"] == pytest.approx(load_layers(FIRST)["trunk"], abs=0.01)


@needs_torch
def test_a_checkpoint_of_the_second_release_keeps_its_networks(tmp_path):
    layers = {
        f"critic.{name}": np.ones(shape) for name, shape in {**FIRST_CRITIC, "table": (369, 256)}.items()
    }
    for network in ("policy", "past", "average"):
        layers |= {f"{network}.{name}": layer for name, layer in load_file(SECOND).items()}
    save_checkpoint(layers, tmp_path, 2)
    train(tmp_path, 5001, 7, lambda _rounds: None)
    tensors = read_checkpoint(tmp_path / "checkpoint.safetensors").tensors
    assert np.array_equal(tensors["past.move.weight"][:, :128], load_file(SECOND)["move"][:-1].T)
    assert not tensors["past.move.weight"][:, 128:].any()
    assert tensors["policy.move.weight"][:, 128:].any()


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
