"""Studies behind the figures in `docs/coach.md`. Run each as `python -m benchmarks.NAME`."""
