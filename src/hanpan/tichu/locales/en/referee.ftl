referee-title-tichu = Tichu referee

referee-question = Question
referee-topic-combination = Is it a combination?
referee-topic-beats = Does it beat that?
referee-topic-wish = Meet the wish?
referee-topic-score = Score
referee-place-top = On the table
referee-place-play = Your play
referee-place-hand = Your hand
referee-tap-below = Tap cards below
referee-tap-here = Tap here to fill
referee-empty-table = Empty: you lead
referee-give-top = Tap the cards that lie on top of the trick.
referee-give-play = Tap the cards that you want to play.
referee-give-hand = Tap the cards in your hand, and any on the table.
referee-give-wish = Choose the rank that was wished for.
referee-turn-to-top = Now tap “On the table”, and then its cards.
referee-turn-to-play = When the table is complete, tap “Your play”.
referee-too-many = Nobody holds more than 14 cards.
referee-bad-top = The cards on the table cannot have been played like that. Check them first.
referee-wish = The wish
referee-choose = Choose…
referee-phoenix-alone = The Phoenix was played on
referee-phoenix-led = nothing
referee-phoenix-joined = The Phoenix stands for
referee-give-phoenix-alone = That depends on the card under the Phoenix. Choose it above, or “nothing” if it was led.
referee-give-phoenix-joined = The Phoenix on the table can be read two ways. Choose what its player said, or the higher if they said nothing.
referee-wish-binds = Yes. You can play the { RANK($rank) }, so you must.
referee-wish-example = For example: { $example }.
referee-wish-bomb = Yes, even with a bomb: you must play { $example }.
referee-wish-dog = Yes. If the Dog gives you the lead, you must lead with the { RANK($rank) }.
referee-wish-or-bomb = Or throw a bomb without it.
referee-wish-unless-met = If somebody has already met the wish, you are free.
referee-wish-met = No. The { RANK($rank) } on the table has already met the wish.
referee-wish-free = No. You have no legal play with a real { RANK($rank) }, so play or pass as you like.
referee-wish-free-lead = No. You have no real { RANK($rank) }, so lead what you like.
referee-wish-free-dog = No. You have no real { RANK($rank) }. If the Dog gives you the lead, lead what you like.
referee-seat-0 = Me
referee-seat-1 = Right opponent
referee-seat-2 = My partner
referee-seat-3 = Left opponent
referee-stake-0 = No call
referee-stake-100 = Tichu
referee-stake-200 = Grand
referee-first = Out first
referee-card-points = Card points
referee-us-them = Us { $ours }, them { $theirs }
referee-our-double-win = Our double win
referee-their-double-win = Their double win
referee-scored = Your team scores { $ours }, and theirs { $theirs }.

## What can I play?

hand-fill-hand =
    { $count ->
        [0] Tap each card that you hold. Keep this phone to yourself.
        [1] 1 card so far. Tap it again to take it out.
       *[other] { $count } cards so far. Tap one again to take it out.
    }
hand-fill-top = Tap only the cards that were played last.
hand-is-held = That card is in your hand, so it cannot be on the table.
hand-tap-table = Tap to add the play to beat
hand-clear-table = Clear the table
hand-no-wish = None
hand-played-out =
    { $count ->
        [1] 1 card has left your hand.
       *[other] { $count } cards have left your hand.
    }
