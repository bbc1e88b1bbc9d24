from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.tichu import DECK, TICHU, CallGrand, CallTichu, Deal, Gift, NoGrand, Pass, Play, cards
from hanpan.tichu.rules.position import position

CASUAL = make_bot("tichu", "casual")
OTHERS = ["2s 3s 4s 6s 8s 9s Js Qs", "2b 3b 4b 6b 8b 9b Jb Qb", "2g 3g 4g 6g 8g 9g Jg Qg"]


def move(state, seat=0):
    ask = CASUAL.act if seat in state.waiting else CASUAL.interrupt
    return ask(state.view(seat), state.legal(seat))


def after(state, *plays):
    for text in plays:
        state.apply(state.waiting[0], Pass() if text == "pass" else Play.of(text))
    return state


def dealt(hand):
    rest = [card for card in DECK if card not in cards(hand)]
    state = TICHU.start()
    state.apply(DEALER, Deal((cards(hand), *(tuple(rest[start::3]) for start in range(3)))))
    return state


def at_exchange(hand, grand=None):
    state = dealt(hand)
    for seat in range(4):
        state.apply(seat, CallGrand() if seat == grand else NoGrand())
    return state


def test_it_follows_with_a_loose_card_and_keeps_its_straight():
    state = after(position(["3r 4r 5g 6r 7r Tr", *OTHERS], leader=3), "2g")
    assert move(state) == Play.of("Tr")


def test_it_passes_rather_than_break_a_straight():
    state = after(
        position(
            ["2r 2b 4r 5g 6r 7r 8r", "3s 4s 6s 8s 9s Js Qs", "3b 4b 6b 8b 9b Jb Qb", OTHERS[2]], leader=3
        ),
        "3g",
    )
    assert move(state) == Pass()


def test_it_leads_a_sure_winner_when_one_play_is_left_after_it():
    assert move(position(["3r dragon", *OTHERS])) == Play.of("dragon")


def test_it_leads_no_low_single_to_an_opponent_with_one_card():
    assert move(position(["3r 7r 7g Kr", "Qs", *OTHERS[1:]])) == Play.of("7r 7g")


def test_grand_tichu_needs_a_great_eight():
    assert move(dealt("Ar Ag dragon phoenix 2r 5g 7b 9s 3r 3g 4b 6s 8r Tg")) == CallGrand()
    assert move(dealt("Ar Kg 3r 3g 2r 5g 7b 9s Ag dragon phoenix 6s 8r Tg")) == NoGrand()


def test_it_calls_tichu_on_a_good_hand_unless_its_partner_has():
    hand = cards("Ar Ag As dragon Kr Kg 3r 4g 5b 6r 7r 8g 9r 2r")
    rest = [card for card in DECK if card not in hand]
    hands = [" ".join(each) for each in (hand, rest[::3], rest[1::3], rest[2::3])]
    assert move(position(hands)) == CallTichu()
    assert isinstance(move(position(hands, calls=(0, 0, 100, 0))), Play)


def test_a_partner_who_called_gets_the_best_card_and_opponents_get_loose_low_ones():
    given = move(at_exchange("2r 3g 6r 7g 8b 9s Tr Qr Qg Kr Kg Ar Ag dragon", grand=2)).cards
    assert given == cards("3g dragon 2r")


def test_an_opponent_who_called_gets_the_dog():
    assert move(at_exchange("dog 3g 4r 6r 7g 9b 9s Tr Jr Qr Qg Kr 2g Ag", grand=3)).cards[2] == "dog"


def test_it_wishes_for_the_rank_that_it_gave_to_the_next_seat():
    rng, wishes = Random(1), 0
    for _ in range(10):
        state = TICHU.start()
        for seat, action, *_ in play_out(TICHU, state, [CASUAL] * 4, rng, rounds=1):
            if isinstance(action, Play) and action.wish:
                assert action.wish == state.view(seat).given[0].rank
                wishes += 1
    assert wishes >= 3


def test_it_leads_the_dog_to_a_partner_who_called():
    assert move(position(["dog 3r 4r 9r", *OTHERS], calls=(0, 0, 100, 0))) == Play.of("dog")


def test_it_does_not_go_out_ahead_of_a_partner_who_called():
    hands = ["Ar", *OTHERS]
    assert move(after(position(hands, leader=3, calls=(0, 0, 100, 0)), "9g")) == Pass()
    assert move(after(position(hands, leader=3), "9g")) == Play.of("Ar")


def test_it_does_not_beat_its_partners_high_card():
    assert move(after(position(["3r 5r Ar", *OTHERS], leader=2), "Qb", "pass")) == Pass()


@pytest.mark.parametrize(("leader", "expected"), [(1, Play.of("7r 7g 7b 7s")), (2, None)])
def test_it_bombs_a_callers_trick_after_the_last_pass_but_never_its_partners(leader, expected):
    hands = ["7r 7g 7b 7s 2r 4r 9r Jr", "3s 4s As", "3b 4b Ab", OTHERS[2]]
    state = position(hands, leader=leader, calls=[100 * (seat == leader) for seat in range(4)])
    assert move(after(state, hands[leader][-2:], "pass", "pass", "pass")) == expected


def test_the_dragons_trick_goes_to_the_opponent_with_more_cards():
    state = after(position(["dragon 2r", "5s", *OTHERS[1:]]), "dragon", "pass", "pass", "pass")
    state.apply(DEALER, state.legal(DEALER)[0])
    assert move(state) == Gift(3)
