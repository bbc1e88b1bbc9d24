import pickle
import unicodedata

import pytest

from hanpan import Unreadable, parade, tichu


@pytest.mark.parametrize(
    "typed",
    [
        "Tr As phoenix",
        "10R, aS,PHOENIX",
        "Ｔｒ　Ａｓ，ｐｈｏｅｎｉｘ",
        "별 10 칼 A 봉황",
        "10 별, A 칼, 불사조",
        "10 별 A 칼 봉",
        "빨강10 검정A 봉",
        "red 10 sword ace Phoenix",
        " tr\u00a0as\u200b\tphoenix\n",
        unicodedata.normalize("NFD", "별10 칼a 봉황"),
    ],
)
def test_tichu_cards_as_people_type_them(typed):
    assert tichu.cards(typed) == ("Tr", "As", "phoenix")


def test_the_special_cards_by_all_their_names():
    assert set(tichu.cards("Mah Jong, mah-jong mahjong 참새 새 마작")) == {tichu.MAHJONG}
    assert tichu.cards("개 용") == (tichu.DOG, tichu.DRAGON)
    assert tichu.Play.of("봉황 = k Kr") == tichu.Play(("phoenix", "Kr"), phoenix=13)


@pytest.mark.parametrize(
    "typed", ["g3 k10", "G3,K10", "초록 3 검정 10", "초록3, 검은색 10", "3 green 10 black", "ｇ３ 10k"]
)
def test_parade_cards_as_people_type_them(typed):
    assert parade.cards(typed) == ("g3", "k10")


@pytest.mark.parametrize(
    ("game", "typed", "code"),
    [
        (tichu, "1r", "unknown_card"),
        (tichu, "Tx", "unknown_card"),
        (tichu, "별", "unknown_card"),
        (tichu, "dragon=5", "unknown_card"),
        (tichu, "phoenix=x", "unknown_rank"),
        (tichu, "5 5", "suit_needed"),
        (tichu, "5r " * 1000, "text_too_long"),
        (parade, "g11", "unknown_card"),
        (parade, "3", "unknown_card"),
    ],
)
def test_what_is_no_card_is_named(game, typed, code):
    with pytest.raises(Unreadable, match=code):
        game.cards(typed)


@pytest.mark.parametrize("card", [tichu.PHOENIX, parade.Card("g3")])
def test_a_card_is_the_same_card_in_another_process(card):
    assert pickle.loads(pickle.dumps(card)) is card
