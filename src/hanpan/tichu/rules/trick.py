"""Whether a hand may make a play, or pass. The table and the judge both ask here."""

from collections.abc import Sequence

from hanpan.core.card import check_held
from hanpan.core.refusal import Refusal, refuse
from hanpan.tichu.rules.actions import Play
from hanpan.tichu.rules.cards import DOG, DRAGON, MAHJONG, PHOENIX, RANK_LETTERS, Card, as_cards
from hanpan.tichu.rules.combinations import Combination, readings, single
from hanpan.tichu.rules.moves import can_meet


def check_pass(
    hand: Sequence[Card], top: Combination | None, wish: int | None, on_turn: bool
) -> Refusal | None:
    if not on_turn:
        return refuse("not_your_turn")
    if top is None:
        return refuse("leader_cannot_pass")
    if wish and can_meet(hand, top, wish):
        return refuse("wish_unmet", rank=wish)
    return None


def check_play(
    play: Play, hand: Sequence[Card], top: Combination | None, wish: int | None, on_turn: bool
) -> Refusal | None:
    combination = check_held(hand, play.cards) or read(play, top)
    if isinstance(combination, Refusal):
        return combination
    if top and top.kind == "dog":
        return refuse("dog_ends_trick")
    bomb = combination.kind == "bomb"
    if not on_turn and not (bomb and top):
        return refuse("bomb_needs_trick" if bomb else "only_bombs_out_of_turn" if top else "not_your_turn")
    if top and not combination.beats(top):
        return why_not_beaten(combination, top)
    if wish and not (bomb and top) and not combination.holds(wish) and can_meet(hand, top, wish):
        return refuse("wish_unmet", rank=wish)
    if play.wish is not None and MAHJONG not in play.cards:
        return refuse("wish_needs_mahjong")
    if play.wish is not None and play.wish not in RANK_LETTERS:
        return refuse("bad_wish")
    return None


def read(play: Play, top: Combination | None) -> Combination | Refusal:
    """What the cards are, whoever holds them and whatever they must beat."""
    if len(play.cards) == 1 and play.phoenix is None:
        (card,) = play.cards
        return single(card, top)
    found = readings(play.cards, top)
    if not found:
        return _why_no_combination(as_cards(play.cards))
    for combination in found:
        if play.phoenix in (None, combination.phoenix):
            return combination
    if PHOENIX not in play.cards:
        return refuse("phoenix_not_played")
    return refuse("phoenix_alone" if len(play.cards) == 1 else "phoenix_reading")


def _why_no_combination(cards: Sequence[Card]) -> Refusal:
    if not cards:
        return refuse("no_cards")
    if DOG in cards:
        return refuse("dog_alone")
    if DRAGON in cards:
        return refuse("dragon_alone")
    ranks = sorted(card.rank for card in cards if card is not PHOENIX)
    different = sorted(set(ranks))
    in_a_row = different[-1] - different[0] + 1 == len(different)
    if PHOENIX in cards and len(different) == 1:
        return refuse("phoenix_no_twin" if MAHJONG in cards else "phoenix_no_bomb")
    if ranks == different and in_a_row and 3 <= len(cards) < 5:
        return refuse("straight_too_short")
    if ranks == different and len(cards) >= 5:
        return refuse(
            "ace_only_high" if 14 in ranks and ranks[:2] == [2, 3] and 13 not in ranks else "straight_gap"
        )
    if ranks == sorted(different * 2):
        return refuse("pairs_not_in_a_row")
    return refuse("not_a_combination")


def why_not_beaten(mine: Combination, top: Combination) -> Refusal:
    if mine.kind == "dog":
        return refuse("dog_only_leads")
    if top.cards == (DRAGON,) and mine.kind == "single":
        return refuse("dragon_on_top")
    if top.kind == "bomb":
        code = "bomb_too_small" if mine.kind == "bomb" else "bomb_on_top"
    elif mine.kind != top.kind:
        code = "wrong_kind"
    else:
        code = "wrong_length" if len(mine.cards) != len(top.cards) else "too_low"
    return refuse(code, kind=top.kind, rank=top.rank, size=len(top.cards))
