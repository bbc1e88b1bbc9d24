"""That the benchmarks run and report. Their figures are for people to read, not for tests."""

import json
import subprocess
import sys


def test_the_server_benchmark_plays_and_loses_nothing():
    command = [
        sys.executable,
        "-m",
        "hanpan",
        "bench",
        "server",
        "--tables",
        "5",
        "--seconds",
        "0.5",
        "--json",
    ]
    figures = json.loads(subprocess.check_output(command))
    assert (figures["tables"], figures["moves"], figures["lost"]) == (5, 5, 0)
    assert all(figures[name] > 0 for name in ("p99_ms", "echo_p99_ms", "rss_mib"))


def test_the_engine_benchmark_sets_each_engine_beside_its_peer(hanpan, monkeypatch):
    monkeypatch.setitem(sys.modules, "hanpan.kernels.compiler", None)  # Numba would compile for a minute
    outcome = hanpan("bench", "engine", "--seconds", "0.01")
    assert (outcome.out.count("times OpenSpiel"), outcome.out.count("times RLCard")) == (2, 1)


def test_the_server_benchmark_seats_one_person_with_bots():
    arguments = ["bench", "server", "--bots=strong", "--tables=3", "--seconds=4", "--json"]
    figures = json.loads(subprocess.check_output([sys.executable, "-m", "hanpan", *arguments]))
    assert [figures[name] for name in ("tables", "refused", "lost", "weaker_moves")] == [3, 0, 0, 0]
