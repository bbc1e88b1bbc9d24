## The seats. The right opponent plays next

position-tichu-seat-0 = You
position-tichu-seat-1 = Right opponent
position-tichu-seat-2 = Partner
position-tichu-seat-3 = Left opponent

## What was not told

assumed-suits = Cards without a suit are of mixed suits.
assumed-grand = These are your first 8 cards, and Grand Tichu is to be decided.
assumed-exchange = The exchange is still to come.
assumed-no-calls = Nobody has called.
assumed-score = The score is 0 to 0.
assumed-lead = You have the lead.
assumed-dog = The Dog has given you the lead.
assumed-trick-won = Everybody has passed on your play, so you lead again.
assumed-mahjong-led = { $name } has led the Mah Jong, since the first lead is not yours.
assumed-by = { $name } made the top play.
assumed-in-turn = The plays under it were made in turn, as far as the counts allow.
assumed-phoenix = The Phoenix on the table stands for the { RANK($rank) }.
assumed-phoenix-led = The Phoenix was led, and counts 1.5.
assumed-wish-met = The trick has met the wish for the { RANK($rank) }.
assumed-no-exchange = The cards that you gave may be anywhere.
assumed-given-held = The cards that you gave are still held, unless you named them as played.
assumed-first-out = { $name } went out first.
assumed-count =
    { $count ->
        [one] { $name } holds 1 card.
       *[other] { $name } holds { $count } cards.
    }
assumed-unnamed =
    { $count ->
        [one] 1 card that you did not name is gone. It may be any unseen one.
       *[other] { $count } cards that you did not name are gone. They may be any of the unseen ones.
    }
assumed-points = The points in earlier tricks are shared evenly.

## The page

position-more-tichu = Cards left, calls, the wish, cards gone, the score
position-place-hand = Your hand
position-place-trick =
    { $under ->
        [0] On the table
        [1] On the table, over 1 card
       *[other] On the table, over { $under } cards
    }
position-place-gone = Gone in earlier tricks
position-place-given = You gave
position-place-received = You got
position-fill-trick =
    { $count ->
        [0] Tap the play to beat.
       *[other] Was more played on it? Tap +.
    }
position-fill-gone = Tap all that you remember. High cards matter most.
position-fill-given = Tap the card that you gave to: { $name }
position-fill-received = Tap the card that you got from: { $name }
position-fill-exchanged = That is all three.
position-next-play = Add the play on top of it
position-phase = What is to be decided
position-phase-grand = Grand Tichu?
position-phase-exchange = What to give?
position-phase-play = What to play?
position-by = Played by
position-count =
    { $count ->
        [0] Out
        [1] 1 card
       *[other] { $count } cards
    }
position-count-of = Cards left: { $name }
position-call-of = Call: { $name }
position-score = Both scores before this round
position-us = Us
position-them = Them
