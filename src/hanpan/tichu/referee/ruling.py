"""The ruling on a play or a pass, once every card is known."""

from collections.abc import Sequence
from typing import Any

from hanpan.core.refusal import Refusal, Unreadable, refuse
from hanpan.core.words import explain, say
from hanpan.tichu.rules.actions import Play
from hanpan.tichu.rules.cards import ACE, MAHJONG, PHOENIX, Card
from hanpan.tichu.rules.combinations import SINGLES, Combination, readings
from hanpan.tichu.rules.moves import bombs, can_meet, plays
from hanpan.tichu.rules.trick import check_pass, check_play, read

Answer = dict[str, Any]


def refused(refusal: Refusal, lang: str) -> Answer:
    return {"legal": False, "reason": refusal.code, "message": explain(refusal, lang)}


def rule(
    play: Play | None, hand: Sequence[Card], trick: Sequence[Play], wish: int | None, on_turn: bool, lang: str
) -> Answer:
    """`play` is `None` for a pass. `wish` is what was wished for, whether or not the trick has met it."""
    top, *other_tops = tops_of(trick)
    facts: Answer = {}
    before, after = [], []
    if top and top.kind == "dog" and on_turn:
        top, facts["leads"] = None, True
        before.append(say(lang, "judge-dog-leads"))
    if wish and is_met(wish, trick):
        before.append(say(lang, "judge-wish-met", rank=wish))
        wish, facts["wish_met"] = None, True
    answer = _verdict(play, hand, top, wish, on_turn, lang)
    if wish and on_turn and can_meet(hand, top, wish):
        facts |= _ways_with_wish(hand, top, wish)
        if answer.get("reason") == "leader_cannot_pass":
            after.append(explain(refuse("wish_unmet", rank=wish), lang))
        if answer.get("reason") == "wish_unmet":
            after += [say(lang, f"judge-{way}") for way in ("must_bomb", "bomb_instead") if way in facts]
    if play and answer["legal"] and play.phoenix is None:
        high, *lower = (each for each in readings(play.cards, top) if not top or each.beats(top))
        for low in lower:
            facts["readings"] = [high.phoenix, low.phoenix]
            after.append(say(lang, "judge-other-reading", rank=low.phoenix or 0, play=name_of(low, lang)))
    for other in other_tops:
        if other and _verdict(play, hand, other, wish, on_turn, lang)["legal"] != answer["legal"]:
            facts["assumes"] = "higher_reading"
            after.append(say(lang, "judge-top-reading", rank=other.phoenix or 0))
    if top == SINGLES[PHOENIX]:
        on_an_ace = Combination("single", ACE + 0.5, (PHOENIX,))
        if _verdict(play, hand, on_an_ace, wish, on_turn, lang)["legal"] != answer["legal"]:
            facts["assumes"] = "phoenix_led"
            after.append(say(lang, "judge-phoenix-led"))
    return answer | facts | {"message": " ".join([*before, answer["message"], *after])}


def tops_of(trick: Sequence[Play]) -> list[Combination | None]:
    """What the last play can be, the highest first. The plays after a Phoenix may settle its reading."""
    tops: list[Combination | None] = [None]
    for number, play in enumerate(trick, 1):
        found = (
            reading
            for top in tops
            for reading in readings(play.cards, top)
            if play.phoenix in (None, reading.phoenix) and (top is None or reading.beats(top))
            if not (top and top.kind == "dog")
        )
        tops = list(dict.fromkeys(found))
        if not tops:
            raise Unreadable(refuse("impossible_trick", number=number))
    return tops


def is_met(wish: int, trick: Sequence[Play]) -> bool:
    """The Mah Jong can only open a trick, and its own play does not meet the wish that it makes."""
    return any(card.rank == wish for play in trick if MAHJONG not in play.cards for card in play.cards)


def _ways_with_wish(hand: Sequence[Card], top: Combination | None, wish: int) -> Answer:
    meeting = (play for play in plays(hand, top, wish) if play.holds(wish))
    least = min(meeting, key=lambda play: (play.kind == "bomb", len(play.cards)))
    ways: Answer = {"meets_wish": " ".join(least.cards)}
    if least.kind == "bomb":
        ways["must_bomb"] = True
    if top and (others := [bomb for bomb in bombs(hand, top) if not bomb.holds(wish)]):
        ways["bomb_instead"] = " ".join(others[0].cards)
    return ways


def _verdict(
    play: Play | None,
    hand: Sequence[Card],
    top: Combination | None,
    wish: int | None,
    on_turn: bool,
    lang: str,
) -> Answer:
    if not play:
        refusal = check_pass(hand, top, wish, on_turn)
        return refused(refusal, lang) if refusal else {"legal": True, "message": say(lang, "judge-may-pass")}
    ruling = check_play(play, hand, top, wish, on_turn) or read(play, top)
    if isinstance(ruling, Refusal):
        return refused(ruling, lang)
    if top:
        message = say(lang, "judge-beats", play=name_of(ruling, lang), top=name_of(top, lang))
    else:
        message = say(lang, "judge-may-lead", play=name_of(ruling, lang))
    answer = {"legal": True, "kind": ruling.kind, "rank": ruling.rank, "message": message}
    return answer | ({"phoenix": ruling.phoenix} if ruling.phoenix else {})


def name_of(combination: Combination, lang: str) -> str:
    return say(lang, "combination", kind=combination.kind, rank=combination.rank, size=len(combination.cards))
