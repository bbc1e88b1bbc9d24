judge-no = No. { $why }
judge-may-pass = Yes, you may pass.
judge-may-lead = Yes, you may lead the { $play }.
judge-beats = Yes, the { $play } beats the { $top }.
judge-mixed-suits = (If the cards are all of one suit, they are a bomb.)
judge-dog-leads = Nothing beats the Dog: it has passed the lead to you.
judge-wish-met = The wish is already met, by the { RANK($rank) } in this trick.
judge-must_bomb = Only a bomb can do that here, so you must bomb.
judge-bomb_instead = You may throw a bomb without it instead, and the wish then stays open.
judge-other-reading = Or say that the Phoenix is { rank-with-article }, which makes the { $play }.
judge-top-reading = That takes the Phoenix on the table as high as it goes. If it was played as { rank-with-article }, the answer is the opposite.
judge-phoenix-led = That takes the Phoenix as led. Played on a card, it is half a step above that card.
judge-list-lead = On an empty table, you may lead any of these.
judge-list-beats = These beat the { $top }. You may also pass.
judge-list-bombs = Only your bomb beats the { $top }. You may also pass.
judge-list-none = Nothing in your hand beats the { $top }, so pass.
judge-list-wish = You can play the wished { RANK($rank) }, so you must.
judge-list-dog = Nothing goes on the Dog: it hands over the lead.
judge-list-free = These take nothing: { $cards }.
judge-list-no-free = Each of your cards takes something.
judge-points = The round scores { $first } to { $second }.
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
