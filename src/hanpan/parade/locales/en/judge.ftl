judge-list-free = These take nothing: { $cards }.
judge-list-no-free = Each of your cards takes something.
judge-safe =
    { $count ->
        [0] No card is safe.
        [1] The last card of the line is safe.
       *[other] The last { $count } cards of the line are safe.
    }
judge-take = You take: { $cards }.
judge-take-nothing = You take nothing.
judge-leaver-colour = { $card } (same colour)
judge-leaver-value = { $card } ({ $value } or less)
judge-player =
    Player { $player }: { $points } { $points ->
        [one] point
       *[other] points
    } from { $cards } { $cards ->
        [one] card
       *[other] cards
    }, { $place ->
        [1] wins
       *[other] place { $place }
    }.
