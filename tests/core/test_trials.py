"""The search that `expert` and the coach share."""

from hanpan.core.trials import BATCH, Trials, search


def searched(**leads):
    """Each move's lead on the favourite, batch by batch. The last one goes on."""

    def play_out(move, number):
        lead = leads[move][min(number, len(leads[move]) - 1)] if move in leads else 0
        return {"worth": [lead] * BATCH}

    return search(Trials(play_out, 100), ["favourite", *leads], 60, 5)


def test_a_favourite_that_is_unlucky_in_the_first_worlds_comes_back():
    assert searched(lucky=[10, -10])[0] == "favourite"


def test_a_better_move_is_chosen_however_unlikely():
    assert searched(worse=[-5], equal=[0], better=[20])[0] == "better"


def test_worlds_are_not_spent_on_a_move_that_is_far_behind():
    best, seen = searched(hopeless=[-50], close=[1])
    assert (best, seen["hopeless"]) == ("favourite", 1)
    assert seen["close"] > 1
