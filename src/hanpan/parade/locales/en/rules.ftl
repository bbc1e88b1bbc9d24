## Cards and combinations

colour =
    { $colour ->
        [k] black
        [p] purple
        [y] yellow
        [r] red
        [g] green
       *[b] blue
    }
card-parade = { colour } { $value }

refusal-bad_parade_deal = A deal is all 66 cards: five to each player, six in the line and the rest in the pile.
refusal-keep_now = The last round is over. Now choose two cards to keep.
refusal-keep_too_early = You choose two cards to keep only after the last round.
refusal-already_kept = You have already chosen your two cards.
refusal-keep_two = Choose exactly two cards to keep.

## Positions that no game can come to

refusal-five_cards_each = Everybody holds five cards, and four after their last turn.
refusal-last_round_is_due = Six colours or an empty pile would have set off the last round.
refusal-last_round_is_not_due = The last round needs an empty pile, or six colours for whoever plays last.
refusal-six_colours_play_last = Whoever set off the last round with six colours has its last turn.
refusal-line_too_short = The line and the collections have too few cards, since the line starts with six.
refusal-line_not_cleared = The { CARD($card) } would have taken the { CARD($missed) } from the line.
refusal-too_few_for_hands = So many cards are named that too few are left for { $players } hands.
refusal-pile_too_large = With these cards and players, the pile has at most { $most } cards.
