"""The coach of Parade."""

from hanpan.teach.coach.parade._subject import SUBJECT

__all__ = ["SUBJECT"]
