"""Using the whole processor: all its cores, and its widest instructions."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec

from hanpan.kernels.run import Runner, running_on


@contextmanager
def all_cores(native: bool) -> Iterator[Executor]:
    """A thread for each core that the process may use. Kernels and PyTorch let go of the GIL.

    With `native`, Numba compiles the kernels for this processor, if it is installed. That takes most of a
    minute, and they then run faster than the module.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ExitStack() as stack:
        if native and find_spec("numba"):
            from hanpan.kernels.compiler import NumbaInstance

            stack.enter_context(running_on(Runner(NumbaInstance)))
        yield stack.enter_context(ThreadPoolExecutor(cores))
