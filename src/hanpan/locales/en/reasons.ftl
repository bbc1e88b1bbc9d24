# The coach's reasons. Each is said of a move beside another, to its player or by its player, so it has no "I".

## Parts

why-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
why-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }

## Any game

why-only-move = It is the only move that the rules allow.
why-plainly = { $aim }.
why-plainly-with-fact = { $aim }: { $fact }
