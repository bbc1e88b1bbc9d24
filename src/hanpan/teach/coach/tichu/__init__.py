"""The coach of Tichu."""

from hanpan.teach.coach.tichu._subject import SUBJECT

__all__ = ["SUBJECT"]
