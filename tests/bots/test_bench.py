import sys
from random import Random

from hanpan.bots.bench import engine
from hanpan.tichu.bots.bench import random_round


def test_every_engine_is_measured_and_a_missing_peer_is_null(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.setitem(sys.modules, "hanpan.kernels.compiler", None)
    rates = engine(0.01)
    assert rates.pop("open_spiel_cpp") is rates.pop("tichu_rollouts_numba") is None
    assert rates.pop("tichu_kernel_numba") is rates.pop("parade_kernel_numba") is None
    assert list(rates) == ["tichu_kernel", "parade_kernel", "tichu_rules", "rlcard", "tichu_rollouts"]
    assert all(rate > 0 for rate in rates.values())


def test_a_random_round_is_whole_and_has_no_calls():
    rng = Random(0)
    for _ in range(20):
        (result,) = random_round(rng).view(None).rounds
        assert sum(result.points) == (200 if result.double_win else 100)
        assert not any(result.calls)
