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
