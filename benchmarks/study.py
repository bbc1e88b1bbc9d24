"""Runs a study's numbered trials. Each is seeded by its number, so any `--jobs` gives the same figures."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def study_parser(about: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--jobs", type=int, default=1, help="processes to use")
    parser.add_argument(
        "--keep", type=Path, help="a file of finished trials, from which a stopped run resumes"
    )
    return parser


def run_trials(trial: Callable[[int], Row], count: int, wanted: argparse.Namespace) -> list[Row]:
    rows = {}
    if wanted.keep and wanted.keep.exists():
        rows = {row["trial"]: row for row in map(json.loads, wanted.keep.read_text("utf-8").splitlines())}
    with ExitStack() as stack:
        kept = wanted.keep and stack.enter_context(wanted.keep.open("a", encoding="utf-8"))
        run = stack.enter_context(ProcessPoolExecutor(wanted.jobs)).map if wanted.jobs > 1 else map
        for row in run(partial(_numbered, trial), [number for number in range(count) if number not in rows]):
            rows[row["trial"]] = row
            if kept:
                print(json.dumps(row), file=kept, flush=True)
            if sys.stderr.isatty():
                print(f"{len(rows)}/{count}", end="\r", file=sys.stderr)
    return [rows[number] for number in range(count)]


def _numbered(trial: Callable[[int], Row], number: int) -> Row:
    return {"trial": number, **trial(number)}


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    """Its result, and the CPU-seconds that it took."""
    started = time.process_time()
    return work(), time.process_time() - started


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({100 * part / whole:.1f}%)" if whole else "none"
