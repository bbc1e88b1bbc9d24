"""Shared clubs: a pad's log of edits, behind three links that may do different things."""

from hanpan.server.clubs.routes import router

__all__ = ["router"]
