"""What the coach finds, as plain text in the command's language."""

from collections.abc import Sequence

from hanpan.cli.common import lang, t
from hanpan.coach.findings import Phrase, Scene, ShownMove
from hanpan.core.record import Record
from hanpan.core.refusal import quote
from hanpan.core.words import card_name


def seat_names(record: Record, round: int) -> list[str]:
    return [
        quote(name) or t("review-seat-name", seat=seat) for seat, name in enumerate(record.names_in(round))
    ]


def scene_in_words(scene: Scene, names: Sequence[str]) -> str:
    return " · ".join(phrase.spoken(lang(), names) for phrase in (scene.caption, *scene.notes))


def move_in_words(move: ShownMove, names: Sequence[str]) -> str:
    if move.to:
        gifts = zip(move.cards, move.to, strict=True)
        return ", ".join(f"{card_name(lang(), card)} → {names[seat]}" for card, seat in gifts)
    name = move.name.spoken(lang(), names)
    return f"{name} ({' '.join(move.cards)})" if len(move.cards) > 1 and move.action["do"] == "play" else name


def sentences(phrases: Sequence[Phrase], names: Sequence[str]) -> str:
    return " ".join(phrase.spoken(lang(), names) for phrase in phrases)
