"""Rulings on a Tichu play or score, and the plays of a hand."""

from collections.abc import Sequence
from typing import Any

from hanpan.core.card import first_repeat, tidy
from hanpan.core.fields import Fields
from hanpan.core.refusal import Unreadable, refuse
from hanpan.core.words import say
from hanpan.tichu.referee.listing import list_plays
from hanpan.tichu.referee.ruling import refused, rule
from hanpan.tichu.referee.suits import give_suits, pick_from
from hanpan.tichu.rules.actions import Play
from hanpan.tichu.rules.cards import DOG, Card
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.notation import Typed, read_cards, read_rank
from hanpan.tichu.rules.options import DOUBLE_WIN
from hanpan.tichu.rules.scoring import check_calls, check_score, round_points

_PASSES = ("pass", "패스")
_LONGEST_TRICK = 300


def judge(question: Fields, lang: str) -> dict[str, Any]:
    if "holding" in question:
        hand, trick = _lay_out(read_cards(question.phrase("holding")).cards, question)
        return list_plays(hand, trick, read_wish(question), lang)
    return _judge_score(question, lang) if "card_points" in question else _judge_play(question, lang)


def _judge_score(question: Fields, lang: str) -> dict[str, Any]:
    card_points = question.many("card_points", int, 2)
    calls = question.many("calls", int, 4) if "calls" in question else [0, 0, 0, 0]
    first = question.maybe("first", int)
    options = TICHU.start_from(None, question.get("options", dict, {})).round.options
    worth = options.double_win_points
    # A double win is asked as 200 to 0, or as its worth where cards alone cannot make that.
    if sorted(card_points) == [0, worth] and worth != 100:
        card_points = [points and DOUBLE_WIN for points in card_points]
    if refusal := check_calls(calls, options) or check_score(card_points, calls, first):
        return refused(refusal, lang)
    points = round_points([worth if each == DOUBLE_WIN else each for each in card_points], calls, first)
    return {
        "legal": True,
        "points": points,
        "message": say(lang, "judge-points", first=points[0], second=points[1]),
    }


def _judge_play(question: Fields, lang: str) -> dict[str, Any]:
    text = question.phrase("play")
    typed = None if is_pass(text) else read_cards(text)
    # Without a hand, the question is about the played cards alone.
    held = (
        read_cards(question.phrase("hand")).cards if "hand" in question or not typed else _once(typed.cards)
    )
    wish = read_wish(question)
    named = [card for card in typed.cards if isinstance(card, Card)] if typed else []

    def answer(one_suit: bool) -> dict[str, Any]:
        hand, trick = _lay_out(held, question, named, one_suit)
        # Asked about the cards alone, "on the Dog" means on it, and not the lead that follows it.
        on_the_dog = bool(trick) and trick[-1].cards == (DOG,) and "hand" not in question and not wish
        play = Play(pick_from(hand, typed.cards, one_suit), typed.phoenix) if typed else None
        return rule(play, hand, trick, wish, question.get("on_turn", bool, not on_the_dog), lang)

    mixed = answer(one_suit=False)
    if any(isinstance(card, int) for card in (*held, *(typed.cards if typed else ()))):
        suited = answer(one_suit=True)
        if suited["legal"] != mixed["legal"]:
            raise Unreadable(refuse("suits_matter"))
        if suited.get("kind") != mixed.get("kind"):
            mixed["message"] += " " + say(lang, "judge-mixed-suits")
    return mixed


def _lay_out(
    held: Sequence[Card | int], question: Fields, wanted: Sequence[Card] = (), one_suit: bool = False
) -> tuple[tuple[Card, ...], list[Play]]:
    """The hand and the question's trick, as real cards."""
    if len(held) > 14:
        raise Unreadable(refuse("hand_too_large", limit=14))
    trick = read_plays(question)
    hand, *played = give_suits([held, *(play.cards for play in trick)], wanted, one_suit)
    if repeated := first_repeat(card for cards in (hand, *played) for card in cards):
        raise Unreadable(refuse("card_twice", card=repeated))
    return hand, [Play(cards, play.phoenix) for cards, play in zip(played, trick, strict=True)]


def is_pass(text: str) -> bool:
    return tidy(text) in _PASSES


def read_plays(question: Fields) -> list[Typed]:
    """Those of the question's trick, without its passes."""
    earlier = question.phrases("trick") if "trick" in question else []
    if len(earlier) > _LONGEST_TRICK:
        raise Unreadable(refuse("field_range", name="trick", least=0, most=_LONGEST_TRICK))
    return [read_cards(play) for play in earlier if not is_pass(play)]


def _once(cards: list[Card | int]) -> list[Card | int]:
    return [card for place, card in enumerate(cards) if isinstance(card, int) or card not in cards[:place]]


def read_wish(question: Fields) -> int | None:
    text = str(question.raw("wish")).strip() if "wish" in question else ""
    return read_rank(text) if text else None
