"""Rulings on a Tichu play or score."""

from typing import Any

from hanpan.core.card import first_repeat, tidy
from hanpan.core.fields import Fields
from hanpan.core.refusal import Refusal, Unreadable, refuse
from hanpan.core.words import explain, say
from hanpan.tichu.referee.suits import give_suits, pick_from
from hanpan.tichu.rules.actions import Play
from hanpan.tichu.rules.cards import Card
from hanpan.tichu.rules.combinations import Combination, readings
from hanpan.tichu.rules.moves import can_meet, plays
from hanpan.tichu.rules.notation import read_cards, read_rank
from hanpan.tichu.rules.scoring import check_score, round_points
from hanpan.tichu.rules.trick import check_pass, check_play, read

_PASSES = ("pass", "패스")
_LONGEST_TRICK = 300


def judge(question: Fields, lang: str) -> dict[str, Any]:
    return _judge_score(question, lang) if "card_points" in question else _judge_play(question, lang)


def _refused(refusal: Refusal, lang: str) -> dict[str, Any]:
    return {"legal": False, "reason": refusal.code, "message": explain(refusal, lang)}


def _judge_score(question: Fields, lang: str) -> dict[str, Any]:
    card_points = question.many("card_points", int, 2)
    calls = question.many("calls", int, 4) if "calls" in question else [0, 0, 0, 0]
    first = question.maybe("first", int)
    if refusal := check_score(card_points, calls, first):
        return _refused(refusal, lang)
    points = round_points(card_points, calls, first)
    return {
        "legal": True,
        "points": points,
        "message": say(lang, "judge-points", first=points[0], second=points[1]),
    }


def _judge_play(question: Fields, lang: str) -> dict[str, Any]:
    text = question.phrase("play")
    typed = None if tidy(text) in _PASSES else read_cards(text)
    # Without a hand, the question is about the played cards alone.
    held = (
        read_cards(question.phrase("hand")).cards if "hand" in question or not typed else _once(typed.cards)
    )
    if len(held) > 14:
        raise Unreadable(refuse("hand_too_large", limit=14))
    earlier = question.phrases("trick") if "trick" in question else []
    if len(earlier) > _LONGEST_TRICK:
        raise Unreadable(refuse("field_range", name="trick", least=0, most=_LONGEST_TRICK))
    trick = [read_cards(play) for play in earlier if tidy(play) not in _PASSES]
    wish = _read_wish(question)
    on_turn = question.get("on_turn", bool, True)

    def answer(one_suit: bool) -> dict[str, Any]:
        named = [card for card in typed.cards if isinstance(card, Card)] if typed else []
        hand, *played = give_suits([held, *(play.cards for play in trick)], named, one_suit)
        if repeated := first_repeat(card for cards in (hand, *played) for card in cards):
            raise Unreadable(refuse("card_twice", card=repeated))
        top = _top([Play(cards, play.phoenix) for cards, play in zip(played, trick, strict=True)])
        play = Play(pick_from(hand, typed.cards, one_suit), typed.phoenix) if typed else None
        return _rule(play, hand, top, wish, on_turn, lang)

    mixed = answer(one_suit=False)
    if any(isinstance(card, int) for card in (*held, *(typed.cards if typed else ()))):
        suited = answer(one_suit=True)
        if suited["legal"] != mixed["legal"]:
            raise Unreadable(refuse("suits_matter"))
        if suited.get("kind") != mixed.get("kind"):
            mixed["message"] += " " + say(lang, "judge-mixed-suits")
    return mixed


def _once(cards: list[Card | int]) -> list[Card | int]:
    return [card for place, card in enumerate(cards) if isinstance(card, int) or card not in cards[:place]]


def _read_wish(question: Fields) -> int | None:
    text = str(question.raw("wish")).strip() if "wish" in question else ""
    return read_rank(text) if text else None


def _top(trick: list[Play]) -> Combination | None:
    """The last play. An earlier Phoenix has its higher reading, unless the next play shows otherwise."""
    tops: list[Combination | None] = [None]
    for number, play in enumerate(trick, 1):
        tops = [
            reading
            for top in tops
            for reading in readings(play.cards, top)
            if play.phoenix in (None, reading.phoenix) and (top is None or reading.beats(top))
            if not (top and top.kind == "dog")
        ]
        if not tops:
            raise Unreadable(refuse("impossible_trick", number=number))
    return tops[0]


def _rule(
    play: Play | None,
    hand: tuple[Card, ...],
    top: Combination | None,
    wish: int | None,
    on_turn: bool,
    lang: str,
) -> dict[str, Any]:
    ruling: Combination | Refusal | None
    if play:
        ruling = check_play(play, hand, top, wish, on_turn) or read(play, top)
    else:
        ruling = check_pass(hand, top, wish, on_turn)
    if isinstance(ruling, Refusal):
        answer = _refused(ruling, lang)
    elif ruling is None:
        answer = {"legal": True, "message": say(lang, "judge-may-pass")}
    else:
        answer = {
            "legal": True,
            "kind": ruling.kind,
            "rank": ruling.rank,
            "message": _approval(ruling, top, lang),
        }
        if ruling.phoenix:
            answer["phoenix"] = ruling.phoenix
    if wish and on_turn and can_meet(hand, top, wish):
        meeting = (play for play in plays(hand, top, wish) if play.holds(wish))
        answer["meets_wish"] = " ".join(min(meeting, key=lambda play: len(play.cards)).cards)
    return answer


def _approval(play: Combination, top: Combination | None, lang: str) -> str:
    def name(combination: Combination) -> str:
        return say(
            lang, "combination", kind=combination.kind, rank=combination.rank, size=len(combination.cards)
        )

    if top:
        return say(lang, "judge-beats", play=name(play), top=name(top))
    return say(lang, "judge-may-lead", play=name(play))
