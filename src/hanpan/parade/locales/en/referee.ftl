referee-title-parade = Parade referee

referee-colour = Colour
referee-line = The line from its front → last, the card played
referee-give-line = Tap the line’s cards in order from its front, and last of all the card that you play.
referee-remove = Take the { $card } out
referee-fate-played = played
referee-fate-safe = safe
referee-fate-colour = colour
referee-fate-value = ≤ { $value }

## What can I play?

hand-fill-parade-hand =
    { $count ->
        [4] Tap your fifth card, if you have one.
        [5] That is all five.
       *[other] Tap a colour, then the card, for each card that you hold.
    }
hand-fill-parade-line = Now tap the line’s cards in order, from its front.
hand-fill-parade-other = Tap each card that the others played, one at a time.
hand-line = The line, from its front
hand-edit-line = Edit line
hand-other = Another’s card
hand-lay = Add to line
hand-laid =
    { $count ->
        [0] The { $card } took nothing.
        [1] The { $card } took 1 card.
       *[other] The { $card } took { $count } cards.
    }
hand-already-laid = The { $card } is already in the line or in your hand.
hand-only-five = Nobody holds more than 5 cards.
hand-takes = Takes { $count }
hand-points =
    { $points ->
        [1] 1 point
       *[other] { $points } points
    }
hand-takes-nothing = Takes nothing
