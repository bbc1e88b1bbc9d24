"""The Parade bot of each level."""

from typing import Final

from hanpan.core.bot import Bot
from hanpan.parade.bots.beginner import Beginner
from hanpan.parade.bots.casual import Casual
from hanpan.parade.bots.expert import Expert
from hanpan.parade.bots.random import Random
from hanpan.parade.bots.strong import Strong

BOTS: Final[dict[str, type[Bot]]] = {
    "random": Random,
    "beginner": Beginner,
    "casual": Casual,
    "strong": Strong,
    "expert": Expert,
}
