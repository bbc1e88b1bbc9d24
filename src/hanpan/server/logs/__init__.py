"""Shared pads and clubs. The server checks, keeps and hands on their edits; phones do the scoring."""

from hanpan.server.logs.routes import router

__all__ = ["router"]
