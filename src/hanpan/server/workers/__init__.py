"""Processes that think for the bots and the coach."""
