"""Every play that a hand can make on its turn, for the page "What can I play?"."""

from collections.abc import Sequence

from hanpan.core.words import say
from hanpan.tichu.referee.ruling import Answer, is_met, name_of, tops_of
from hanpan.tichu.rules.actions import Play
from hanpan.tichu.rules.cards import Card
from hanpan.tichu.rules.choices import wastes_phoenix
from hanpan.tichu.rules.combinations import Combination
from hanpan.tichu.rules.moves import can_meet, plays
from hanpan.tichu.rules.trick import check_pass


def list_plays(hand: Sequence[Card], trick: Sequence[Play], wish: int | None, lang: str) -> Answer:
    """`wish` is what was wished for, whether or not the trick has met it."""
    top = tops_of(trick)[0]
    sentences = []
    if top and top.kind == "dog":
        top = None
        sentences.append(say(lang, "judge-list-dog"))
    if wish and is_met(wish, trick):
        sentences.append(say(lang, "judge-wish-met", rank=wish))
        wish = None
    found = [play for play in plays(hand, top, wish) if not wastes_phoenix(play, hand)]
    found.sort(key=lambda play: (len(play.cards), play.rank))
    if wish and can_meet(hand, top, wish):
        sentences.append(say(lang, "judge-list-wish", rank=wish))
        if not all(play.holds(wish) for play in found):
            sentences.append(say(lang, "judge-bomb_instead"))
    elif top:
        way = "none" if not found else "bombs" if all(play.kind == "bomb" for play in found) else "beats"
        sentences.append(say(lang, f"judge-list-{way}", top=name_of(top, lang)))
    else:
        sentences.append(say(lang, "judge-list-lead"))
    return {
        "plays": [_listed(play, lang) for play in found],
        "may_pass": not check_pass(hand, top, wish, True),
        "wish": wish,
        "message": " ".join(sentences),
    }


def _listed(play: Combination, lang: str) -> Answer:
    return {
        "kind": play.kind,
        "cards": list(play.cards),
        "phoenix": play.phoenix,
        "name": name_of(play, lang),
    }
