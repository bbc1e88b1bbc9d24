"""Shared score pads. The server only collects a pad's edits and hands them on; the phones do the scoring."""

from hanpan.server.pads.routes import router

__all__ = ["router"]
