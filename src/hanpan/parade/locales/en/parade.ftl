# The Parade table. `$who` is "you" when `$name` is the reader.

parade-who =
    { $who ->
        [you] You
       *[other] { $name }
    }
parade-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
parade-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
parade-points-short = { $points } pt

## The line and the pile

parade-line = The line, from its front to its end
parade-front = Front
parade-end = End
parade-safe = { $count } safe
parade-is-safe = safe
parade-why-colour =
    same
    colour
parade-why-value =
    { $value ->
        [0]
            also
            a 0
       *[other]
            { $value } or
            less
    }
parade-pile = Pile
parade-last-round = Last round
parade-turns-left =
    { $count ->
        [one] 1 turn left
       *[other] { $count } turns left
    }

## The grid

parade-grid = Cards taken, by player and colour
parade-player = Player
parade-score = Score
parade-tally = { parade-cards }, { parade-points }
parade-majority = majority
parade-collections = Everybody's cards
parade-no-cards = No cards yet
parade-scoring = Whoever has the most cards of a colour scores 1 for each. Everybody else scores their face value.
parade-lead-of-two = With two players, a majority needs a lead of two cards.

## A turn

parade-hand = Your hand
parade-play = Play
parade-keep = Keep
parade-dealing = Dealing…
parade-goal = The lowest score wins.
parade-how = Tap a card to see what it would take.
parade-your-last-turn = Your last turn
parade-tap-again = Tap the card again to play it.
parade-takes =
    { $count ->
        [0] Takes nothing
       *[other] Takes { $count }
    }
parade-score-change = Score { $before } → { $after }
parade-score-stays = Score stays { $after }
parade-sixth-colour = Your sixth colour! This starts the last round.
parade-last-play =
    { $count ->
        [0] { parade-who } played { $card } and took nothing.
       *[other] { parade-who } played { $card } and took { parade-cards }.
    }
parade-choose-two = Choose two cards to keep
parade-choose-two-detail = They join your score. The other two are discarded.
parade-these-two = These two join your score
parade-all-keep = Everybody keeps two cards, in secret.

## Events

parade-log = Moves so far
parade-dealt =
    { $who ->
        [you] The cards are dealt. You play first.
       *[other] The cards are dealt. { $name } plays first.
    }
parade-played =
    { $count ->
        [0] { parade-who } played { $card } and took nothing.
       *[other] { parade-who } played { $card } and took { $taken }.
    }
parade-cause-six_colours = { parade-who } took a sixth colour. Everybody has one more turn.
parade-cause-pile_empty = { parade-who } drew the last card. Everybody has one more turn.
parade-ready = { parade-who } chose two cards.
parade-revealed = Everybody shows the two cards that they kept.

## The end

parade-kept = The kept cards
parade-kept-join = They join the collections. Now for the majorities.
parade-flips = Majority: { $names }. Flipped cards score 1 each.
parade-no-majority = Nobody leads by two, so all score face value.
parade-nobody-has = Nobody took this colour.
parade-skip = Skip
parade-wins =
    { $who ->
        [you] You win!
       *[other] { $name } wins
    }
parade-share-win = { $names } share the win
parade-result-note = The lowest score wins. Majorities, in gold, count 1 a card.
parade-fewer-cards = Between equal scores, fewer cards rank higher. Majorities, in gold, count 1 a card.

## Playing quickly

parade-ahead = Will be played on your turn
parade-ahead-dropped = Your card would now take other cards, so it was not played.
parade-sort-rank = By number
parade-sort-suit = By colour
parade-gesture-drag = Drag a card to another place in your hand.
parade-gesture-ahead = Before your turn, tap a card twice. It is played on your turn, unless it would then take a card that you were not shown.
parade-key-card = Preview that card; again to play it
parade-key-confirm = Play or keep
