"""The Tichu bot of each level."""

from typing import Final

from hanpan.core.bot import Bot
from hanpan.tichu.bots.beginner import Beginner
from hanpan.tichu.bots.casual import Casual
from hanpan.tichu.bots.expert import Expert
from hanpan.tichu.bots.random import Random
from hanpan.tichu.bots.strong import Strong

BOTS: Final[dict[str, type[Bot]]] = {
    "random": Random,
    "beginner": Beginner,
    "casual": Casual,
    "strong": Strong,
    "expert": Expert,
}
