"""Lessons, guides, scripts and the static site, for any game."""
