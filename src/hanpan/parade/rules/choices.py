"""What a page needs to offer a seat its moves, since it holds no rules."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from hanpan.core.refusal import Refusal
from hanpan.parade.rules.actions import Play
from hanpan.parade.rules.cards import Card
from hanpan.parade.rules.line import leavers, safe_count
from hanpan.parade.rules.scoring import score
from hanpan.parade.rules.state import ParadeState, has_every_colour
from hanpan.parade.rules.view import ParadeView


@dataclass(frozen=True, slots=True)
class Leaver:
    card: Card
    why: Literal["colour", "value"]
    """A card that is both the same colour and low enough is marked `colour`."""


@dataclass(frozen=True, slots=True)
class PlayOutcome:
    card: Card
    safe: int
    taken: tuple[Leaver, ...]
    score: int
    """The seat's score afterwards, as the collections would stand."""
    sixth_colour: bool
    """Whether it would set off the last round by bringing the sixth colour."""


@dataclass(frozen=True, slots=True)
class KeepOutcome:
    cards: tuple[Card, ...]
    score: int
    """The seat's score with these two, before the others show theirs."""


@dataclass(frozen=True, slots=True)
class ParadeChoices:
    plays: tuple[PlayOutcome, ...]
    """For each card in hand, also when it is somebody else's turn."""
    why_no_play: Refusal | None
    keeps: tuple[KeepOutcome, ...]


def explain_leavers(line: tuple[Card, ...], played: Card) -> tuple[Leaver, ...]:
    return tuple(
        Leaver(card, "colour" if card.colour == played.colour else "value") for card in leavers(line, played)
    )


def choices(state: ParadeState, seat: int) -> ParadeChoices:
    view = state.view(seat)
    plays = [_play_outcome(view, seat, card) for card in view.hand if view.phase == "play"]
    pairs = combinations(view.hand, 2) if view.phase == "keep" and not view.kept else ()
    keeps = [KeepOutcome(pair, _score_with(view, seat, pair)) for pair in pairs]
    why_no_play = state.check(seat, Play(view.hand[0] if view.hand else Card("k0")))
    return ParadeChoices(tuple(plays), why_no_play, tuple(keeps))


def _play_outcome(view: ParadeView, seat: int, card: Card) -> PlayOutcome:
    taken = explain_leavers(view.line, card)
    gained = tuple(leaver.card for leaver in taken)
    sixth_colour = view.last_turns is None and has_every_colour(view.collections[seat] + gained)
    return PlayOutcome(
        card, safe_count(view.line, card), taken, _score_with(view, seat, gained), sixth_colour
    )


def _score_with(view: ParadeView, seat: int, gained: tuple[Card, ...]) -> int:
    if not gained:
        return view.score.totals[seat]
    collections = list(view.collections)
    collections[seat] += gained
    return score(collections, view.two_player_lead).totals[seat]
