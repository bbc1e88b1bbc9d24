"""Hints, reviews and the reasons for both. `docs/coach.md` explains the method."""
