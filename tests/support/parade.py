from hanpan.parade import DECK
from hanpan.parade.bots.convert import to_codes

to_card = dict(zip(to_codes(DECK), DECK, strict=True)).__getitem__
"""The card that a code of the kernel stands for."""
