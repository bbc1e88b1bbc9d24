"""That the benchmarks run and report. Their figures are for people to read, not for tests."""

import json
import subprocess
import sys

from hanpan.server.bench.run import count_bot_moves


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


def test_moves_that_bots_make_while_they_are_counted_do_not_hide_late_ones():
    class StillPlaying:
        in_time = 100

        def metric(self, name):
            self.in_time += 8
            buckets = {'{le="0.1"}': self.in_time, '{le="+Inf"}': self.in_time + 3}
            return buckets if name.endswith("_bucket") else {}

    figures = count_bot_moves([StillPlaying(), StillPlaying()])
    assert figures == {"bot_moves": 222, "bot_moves_late": 6, "weaker_moves": 0}
