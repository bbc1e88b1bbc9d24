"""The compiled module as a file, and the way that Python calls it."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import wasmtime
from safetensors.numpy import load_file

from hanpan.kernels import sources
from hanpan.kernels.run import MODULE, Runner, running_on
from hanpan.kernels.seeds import random_words, seed_sequence
from hanpan.kernels.wasmtime_instance import WasmtimeInstance
from hanpan.kernels.weights import read_tensors
from hanpan.parade.bots.bench import random_scores
from hanpan.tichu.bots.bench import network_worths
from hanpan.tichu.bots.net.weights import SHIPPED
from hanpan.tichu.bots.probes import make_move


def test_the_module_was_built_from_these_sources():
    assert MODULE.read_bytes().endswith(sources.digest()), "A kernel has changed: run `make kernels`."


def test_the_digest_follows_the_kernels_and_not_their_line_endings(tmp_path):
    for file in [*sources.kernel_files(), *MODULE.parent.glob("*.py")]:
        copy = tmp_path / file.relative_to(sources.PACKAGE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode())
    assert sources.digest(tmp_path) == sources.digest()
    with (tmp_path / "tichu/bots/kernel/cards.py").open("a") as file:
        file.write("ACE = 1")
    assert sources.digest(tmp_path) != sources.digest()


def test_the_module_imports_nothing_and_needs_no_feature_that_safari_16_lacks():
    config = wasmtime.Config()
    config.wasm_relaxed_simd = config.wasm_tail_call = config.wasm_memory64 = config.wasm_multi_memory = False
    assert wasmtime.Module(wasmtime.Engine(config), MODULE.read_bytes()).imports == []


def test_bots_and_the_coach_need_no_compiled_package_but_wasmtime():
    program = Path(__file__).with_name("play_without_packages.py")
    played = subprocess.check_output([sys.executable, program], stderr=subprocess.STDOUT, text=True)
    assert played.splitlines() == ["tichu: played, hinted, reviewed", "parade: played, hinted, reviewed"]


class Watched(WasmtimeInstance):
    size = 0

    def reserve(self, size):
        super().reserve(size)
        self.size = max(self.size, size)


@pytest.fixture
def instances():
    made = []
    with running_on(Runner(lambda: made.append(Watched(MODULE)) or made[-1])):
        yield made


def test_threads_get_the_same_results_and_leave_no_instances_behind(instances):
    expected = [network_worths(3, seed) for seed in range(12)]
    for _ in range(3):
        with ThreadPoolExecutor(3) as pool:
            assert list(pool.map(lambda seed: network_worths(3, seed), range(12))) == expected
    assert len(instances) <= 3


def test_memory_does_not_grow_with_use(instances):
    sizes = []
    for seed in range(20):
        network_worths(1, seed)
        random_scores(10, 4, seed)
        sizes.append(sum(instance.size for instance in instances))
    assert len(set(sizes[1:])) == 1


def test_a_record_of_the_wrong_size_is_refused():
    with pytest.raises(TypeError, match="8 bytes for Round"):
        make_move(bytearray(8), 0)


def test_numba_computes_the_same_as_the_module():
    compiler = pytest.importorskip("hanpan.kernels.compiler", reason="it needs the kernels extra")
    with running_on(Runner(compiler.NumbaInstance)):
        scores = random_scores(50, 4, 1)
    assert scores == random_scores(50, 4, 1)


@pytest.mark.parametrize("seed", [0, 7, 2**32, 2**64 - 1])
def test_a_seed_gives_the_numbers_that_numpy_gives(seed):
    assert seed_sequence(seed, 5) == np.random.SeedSequence(seed).generate_state(5, np.uint64).tolist()
    expected = np.random.default_rng(seed).integers(1 << 64, size=200, dtype=np.uint64)
    assert random_words(seed, 200) == expected.tolist()


def test_weights_are_read_as_safetensors_reads_them():
    tensors, _ = read_tensors(SHIPPED)
    for name, expected in load_file(SHIPPED).items():
        assert np.array_equal(np.reshape(tensors[name].values, tensors[name].shape), expected)


@pytest.mark.parametrize("size", [0, 7, 100, 5000])
def test_a_file_of_weights_that_is_cut_short_is_refused(tmp_path, size):
    path = Path(shutil.copy(SHIPPED, tmp_path))
    path.write_bytes(path.read_bytes()[:size])
    with pytest.raises(ValueError, match="not a file of weights"):
        read_tensors(path)
