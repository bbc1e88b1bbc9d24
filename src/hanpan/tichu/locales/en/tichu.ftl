# The Tichu table. A sentence that begins with a name or a combination is given its capital by the page.

tichu-you = you
tichu-us = Us
tichu-them = Them
tichu-partner = Partner
tichu-opponent = Opponent
tichu-round = Round { $round }
tichu-points = { $points } points
tichu-points-short = { $points } pts
tichu-trick-points = { $points } points in the trick
tichu-your-hand = Your cards
tichu-card-from = from { $name }
tichu-cards-left =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
tichu-seat-passed = Passed
tichu-seat-ready = Ready
tichu-place =
    { $place ->
        [1] Out 1st
        [2] Out 2nd
       *[3] Out 3rd
    }

## Calls

tichu-call = Tichu
tichu-grand = Grand Tichu
tichu-badge-call = TICHU
tichu-badge-grand = GRAND
tichu-call-lost = , lost
tichu-six-more = six more cards to come
tichu-grand-prompt = Bet 200 on going out first, or take your other six cards.
tichu-no-grand = No call, take six cards
tichu-call-title = Call { $call }?
tichu-call-if-first = if you yourself go out first
tichu-call-otherwise = if anybody else does, even your partner
tichu-call-partner = Your partner { $name } has already called. Only one of you can go out first.
tichu-call-hopeless = { $name } is already out, so this call cannot succeed.
tichu-call-confirm = Call it

## The exchange

tichu-exchange-prompt = Give one card to each player. Tap a card, then a name.
tichu-exchange-whom = Now tap who gets it.
tichu-exchange-which = Tap the card for { $name }.
tichu-exchange-ready = Happy with these? Tap a card to take it back.
tichu-exchange-confirm = Give these cards
tichu-slot = Card for { $name }
tichu-you-gave = You gave
tichu-you-got = You got

## Play

tichu-play = Play
tichu-move-name =
    { $move ->
        [call_grand] Grand Tichu
        [no_grand] No Grand Tichu
        [call_tichu] Tichu
        [exchange] Exchange
        [gift] Dragon’s trick
        [pass] Pass
       *[play] Play
    }
tichu-pass = Pass
tichu-bomb = Bomb
tichu-throw-bomb = Throw it!
tichu-clear = Put the cards back
tichu-playable = What you can play
tichu-kind-single = Single
tichu-kind-pair = Pair
tichu-kind-triple = Triple
tichu-kind-pair_run = Pair run
tichu-kind-full_house = Full house
tichu-kind-straight = Straight
tichu-kind-bomb = Bomb
tichu-kind-dog = Dog
tichu-pick-first = First tap the cards that you want to play.
tichu-lead-prompt = Your lead. Play any combination.
tichu-follow-prompt = Your turn. Beat the { $top }, or pass.
tichu-partner-on-top = Your turn. Your partner is winning this trick.
tichu-cannot-beat = Your turn. Nothing beats it, so pass.
tichu-lead-with-wish = Your lead. It must include the wished { RANK($rank) }.
tichu-must-meet-wish = Your turn. You must play the wished { RANK($rank) }.
tichu-beats = { $play }: beats the { $top }
tichu-two-readings = { $high }, or { $low }
tichu-bomb-window = All passed. Last chance to bomb!
tichu-all-passed = All passed.
tichu-auto-pass = Pass for me when I cannot play
tichu-reading-title = Choose the Phoenix’s value
tichu-wish = Wish
tichu-wish-title = Make a wish?
tichu-wish-detail = Whoever can play this rank first has to, even your partner or you.
tichu-no-wish = No wish
tichu-gift-prompt = The Dragon won, so an opponent gets the trick. Choose who.
tichu-gift = Give the trick
tichu-gift-to = Give it to { $name }

## The log, which a screen reader also hears

tichu-log = This round so far
tichu-called = { $name } called { $call }.
tichu-call-made = { $call } made!
tichu-exchanged = Cards exchanged. The lead goes to { $name }.
tichu-played = { $name } played the { $play }.
tichu-wished = The wish is for { rank-with-article }.
tichu-passed = { $name } passed.
tichu-wish-met = { $name } met the wish for { rank-with-article }.
tichu-went-out =
    { $name } went out { $place ->
        [1] first
        [2] second
       *[3] third
    }.
tichu-lead-passed = The Dog hands the lead to { $name }.
tichu-took-trick = { $name } took the trick.
tichu-handed-trick = { $name } gave the trick to { $to }.
tichu-collected = { $name } took the trick: { $points } points.
tichu-gave-trick = { $name } gave the Dragon’s trick to { $to }: { $points } points.
tichu-round-ended = The round is over. { $near } { $nearPoints }, { $far } { $farPoints }.

## Scores

tichu-next-deal = The round is over.
tichu-match-over = The match is over
tichu-scores = Score sheet
tichu-score-rounds = Score, { $played } of { $rounds } rounds played
tichu-draw = A draw
tichu-score-title = Score, playing to { $target }
tichu-score-final = Final score
tichu-no-rounds = No round has been scored yet.
tichu-rounds = Rounds
tichu-first-out = { $name } went out first
tichu-item-tricks = Points in tricks
tichu-item-last-hand = Cards left with { $name }
tichu-item-last-tricks = Tricks lost by { $name }
tichu-item-double-win = Double win
tichu-item-call-made = { $name } made { $call }
tichu-item-call-lost = { $name } missed { $call }
tichu-total = Total
tichu-continue = Continue
tichu-we-won = You won!
tichu-they-won = They won this time
tichu-winners = { $names } win the match

## Playing quickly

tichu-pass-trick = Pass trick
tichu-no-trick-to-pass = There is no trick to pass yet.
tichu-ahead-pass = Passing until this trick ends. Tap “Pass trick” to stop.
tichu-ahead-play = { $play }: will be played on your turn
tichu-ahead-dropped = The trick has changed, so the cards that you chose were not played.
tichu-ahead-called = Somebody has called Tichu since you chose. Choose again.
tichu-you-passed = You passed.
tichu-skip = Skip to the score
tichu-skipping = Skipping…
tichu-sort-rank = By rank
tichu-sort-suit = By suit
tichu-sort-by =
    { $by ->
        [suit] Sort by suit
       *[rank] Sort by rank
    }
tichu-gesture-sweep = Sweep across cards to select them all.
tichu-gesture-drag = Hold a card for a moment, then drag it to another place.
tichu-gesture-group = Drag several selected cards to make them a group. Sorting undoes the groups.
tichu-gesture-ahead = Before your turn, select cards and tap “Play next”. They are played if they still win.
tichu-gesture-pass = “Pass trick” passes for you until the trick ends. It stops if you select a card, if somebody calls, or if you must meet a wish.
tichu-key-rank = Select one more card of that rank (0 is the 10)
tichu-key-special = Select the next special card
tichu-key-select = Select or put back a card
tichu-key-play = Play the selected cards
tichu-key-pass-trick = Pass for the whole trick
tichu-key-call = Call Tichu or Grand Tichu
tichu-key-next = No Grand Tichu; skip to the score
tichu-key-group = Group the selected cards
