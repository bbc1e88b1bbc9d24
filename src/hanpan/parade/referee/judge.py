"""Rulings on a Parade turn or score, and what each card of a hand would take."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from hanpan.core.card import first_repeat
from hanpan.core.fields import Fields
from hanpan.core.refusal import Unreadable, refuse
from hanpan.core.words import card_name, say
from hanpan.parade.rules.cards import Card, cards
from hanpan.parade.rules.choices import explain_leavers
from hanpan.parade.rules.game import PARADE
from hanpan.parade.rules.line import leavers, safe_count
from hanpan.parade.rules.scoring import score


def judge(question: Fields, lang: str) -> dict[str, Any]:
    if "holding" in question:
        return _list_turns(question, lang)
    return _judge_score(question, lang) if "collections" in question else _judge_turn(question, lang)


def _require_different(named: Iterable[Card]) -> None:
    if repeated := first_repeat(named):
        raise Unreadable(refuse("card_twice", card=repeated))


def _judge_turn(question: Fields, lang: str) -> dict[str, Any]:
    line, played = cards(question.phrase("line")), cards(question.phrase("play"))
    if len(played) != 1:
        raise Unreadable(refuse("one_card"))
    _require_different(line + played)
    return _turn(line, played[0], lang)


def _list_turns(question: Fields, lang: str) -> dict[str, Any]:
    line, hand = cards(question.phrase("line")), cards(question.phrase("holding"))
    _require_different(line + hand)
    turns = [
        {"card": card, "points": sum(taken.value for taken in leavers(line, card)), **_turn(line, card, lang)}
        for card in hand
    ]
    free = [card_name(lang, turn["card"]) for turn in turns if not turn["taken"]]
    message = say(lang, "judge-list-free", cards=", ".join(free)) if free else say(lang, "judge-list-no-free")
    return {"plays": turns, "message": message}


def _turn(line: tuple[Card, ...], card: Card, lang: str) -> dict[str, Any]:
    leaving, safe = explain_leavers(line, card), safe_count(line, card)
    reasons = [
        say(lang, f"judge-leaver-{leaver.why}", card=card_name(lang, leaver.card), value=card.value)
        for leaver in leaving
    ]
    taking = say(lang, "judge-take", cards=", ".join(reasons)) if reasons else say(lang, "judge-take-nothing")
    return {
        "taken": " ".join(leaver.card for leaver in leaving),
        "why": [leaver.why for leaver in leaving],
        "safe": safe,
        "message": f"{say(lang, 'judge-safe', count=safe)} {taking}",
    }


def _judge_score(question: Fields, lang: str) -> dict[str, Any]:
    texts = question.phrases("collections")
    options = PARADE.start_from(len(texts), question.get("options", dict, {})).options
    collections = [cards(text) for text in texts]
    _require_different(card for collection in collections for card in collection)
    result = score(collections, bool(options["two_player_lead"]))
    lines = [
        say(lang, "judge-player", player=seat + 1, points=points, cards=len(collections[seat]), place=place)
        for seat, (points, place) in enumerate(zip(result.totals, result.places, strict=True))
    ]
    return {
        "scores": result.totals,
        "winners": result.winners,
        "colours": [asdict(colour) for colour in result.colours],
        "message": "\n".join(lines),
    }
