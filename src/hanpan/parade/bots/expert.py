"""The `expert` level of Parade: `strong`, looking further ahead in more worlds."""

from hanpan.parade.bots.strong import Strong


class Expert(Strong):
    stages = ((6, 128), (4, 256), (3, 384), (2, 768))
    turns_ahead = 2
