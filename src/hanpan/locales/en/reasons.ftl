# The coach's reasons. Each is said of one move, to its player or by its player, so none says "you" or "I".

## Moves and positions

move-play = Play the { COMBINATION($kind, $rank, $size) }
move-play-wish = { move-play }, wishing for { RANK($wish) }
move-pass = Pass
move-wait = Hold back
move-call_tichu = Call Tichu
move-call_grand = Call Grand Tichu
move-no_grand = No Grand Tichu
move-exchange = Give these
move-gift = Give the trick to { $name }
move-card = Play the { CARD($card) }
move-keep = Keep the { CARD($one) } and the { CARD($other) }
scene-grand = The first eight cards
scene-exchange = The exchange
scene-gift = The Dragon's trick
scene-own-lead = With the lead
scene-own-play = On one's own { COMBINATION($kind, $rank, $size) }
scene-lead = { $name } to lead
scene-follow = On the { COMBINATION($kind, $rank, $size) } from { $name }
scene-call-100 = Tichu: { $name }
scene-call-200 = Grand Tichu: { $name }
scene-wish = Wish: { RANK($rank) }
scene-keep = The last choice
scene-last-turn = The last turn
scene-pile = { why-cards } in the pile

## Parts

why-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
why-plays =
    { $count ->
        [one] 1 play
       *[other] { $count } plays
    }
why-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
why-kind =
    { $kind ->
        [single] card
        [pair] pair
        [triple] triple
        [pair_run] run of pairs
        [full_house] full house
       *[straight] straight
    }

## Tichu: plays

why-goes-out = It empties the hand.
why-makes-call = It goes out first, and makes the call.
why-would-sink-call = It does not go out yet, and so keeps the call of partner { $name } alive.
why-partner-is-winning = Partner { $name } is already winning this trick.
why-caller-is-winning = Partner { $name } has called, and is winning this trick.
why-dog = It hands the lead to partner { $name }, who has { why-cards }.
why-keeps-lead = It does not give the lead away with the Dog while there is a call to make.
why-stops-runner = { $name } has only { why-cards } left, and this takes the trick over.
why-stops-caller = { $name } has called, and this takes the trick over.
why-too-many-to-follow = { $name } has { why-cards } left, too few to follow it.
why-feeds-partner = Partner { $name } has one card left, and a low single is easy to go out on.
why-saves-bomb = It saves the bomb for later.
why-keeps-bomb-whole = It keeps the bomb whole.
why-fewer-plays = This leaves { why-plays } instead of { $instead }.
why-fits = It breaks nothing up, and leaves { why-plays } instead of { $instead }.
why-keeps-shape = Waiting keeps the hand together: { why-plays } left instead of { $instead }.
why-no-shorter = Waiting costs no play: the hand goes in { why-plays } either way.
why-unbeatable = Nothing unseen beats it.
why-only-a-bomb = No unseen { why-kind } beats it; only a bomb can.
why-trick-points = The opponents are winning a trick that holds { why-points }.
why-saves-rank =
    { $count ->
        [one] It saves the { RANK($rank) } for later.
       *[other] It saves { $count } { RANK($rank) }s for later.
    }
why-saves-special = It saves the { CARD($card) } for later.
why-harder-to-beat = It is harder to beat: { $count } of the unseen { why-kind }s can, instead of { $instead }.
why-sheds-lowest = It gets rid of the lowest rank in the hand, the { RANK($rank) }.
why-keeps-higher = It plays low, and does not spend the { COMBINATION($kind, $rank, $size) }.
why-sheds-more = It sheds { why-cards } instead of { $instead }.
why-cannot-beat = Nothing in the hand beats the { COMBINATION($kind, $rank, $size) }.
why-meets-wish = It meets the wish for { RANK($rank) }, as the rules demand.
why-plays-left = The rest of the hand goes in { why-plays }.
why-plays-kept = The hand stays as it is, and goes in { why-plays }.

## Tichu: calls, the exchange, the wish and the gift

why-call-pays = The chance of going out first is { $chance }%, and a call pays above { $bar }%.
why-call-too-risky = The chance of going out first is { $chance }%, and a call needs more than { $bar }%.
why-first-chance = The chance of going out first is { $chance }%.
why-call-is-lost = { $name } is already out, so a call can only lose.
why-partner-has-called = Partner { $name } has called, and only one of the two can go out first.
why-call-can-wait = The call stays open until one's first play, so waiting costs nothing.
why-best-to-caller = Partner { $name } has called, and gets the best card.
why-best-to-partner = Partner { $name } gets the best card.
why-low-to-opponents = The opponents get nothing above { RANK($rank) }, and the cards kept go in { why-plays }.
why-exchange-leaves = The cards kept go in { why-plays }.
why-exchange-fewer-plays = The cards kept go in { why-plays } instead of { $instead }.
why-denies-opponents = It keeps the { CARD($card) } out of the opponents' hands.
why-arms-caller = Partner { $name } has called, and gets a stronger card: the { CARD($card) }.
why-arms-partner = Partner { $name } gets a stronger card: the { CARD($card) }.
why-keeps-card = It keeps the { CARD($card) } in this hand.
why-dog-to-caller = { $name } has called, and will have to give up a lead to play the Dog.
why-no-wish = Without a wish, the partner is not forced to play anything.
why-wish-given = { $name } still holds the { RANK($rank) } from the exchange.
why-wish-not-held = No { RANK($rank) } is left in this hand ({ $count } unseen), so the wish binds only the others.
why-wish-unseen = Of the { RANK($rank) }s wished for, the others hold { $count }.
why-gift-more-cards = { $name } has more cards ({ $count } against { $instead }), and whoever is last loses their tricks.
why-gift-either = Either opponent scores its { why-points }, unless that one comes last.

## Tichu: what the rollouts show

why-more-first = That way, the chance of going out first rises from { $instead }% to { $chance }%.
why-more-partner-first = That way, partner { $name } goes out first { $chance }% of the time instead of { $instead }%.
why-less-first = That way, { $name } goes out first { $chance }% of the time instead of { $instead }%.
why-more-double = That way, the chance of a double win rises from { $instead }% to { $chance }%.
why-less-double = That way, the opponents' chance of a double win falls from { $instead }% to { $chance }%.
why-more-points = Over { $worlds } ways the unseen cards may lie, it ends { why-points } better on average.
why-suits-the-score = It wins no more points on average, but at this score it is better for the match.

## Parade

why-majority = It wins the { colour } majority: that colour counts { why-points } instead of { $instead }.
why-breaks-majority = It costs { $name } the { colour } majority, and so { why-points }.
why-ends-ahead = The sixth colour sets off the last round while ahead of everybody.
why-avoids-sixth = It avoids a sixth colour, which would set off the last round while behind, in place { $place }.
why-takes-nothing = It takes nothing.
why-takes-nothing-instead = It takes nothing, instead of adding { $instead } to the score.
why-costs-less = It adds { why-points } instead of { $instead }.
why-lowers-score = It brings the score down, to { $points } instead of { $instead }.
why-keeps-low = Two cards must be kept at the end, and the lowest two then total { $points } instead of { $instead }.
why-builds-majority = It builds a { colour } majority of { why-cards }, each worth only 1.
why-keeps-zero = It saves the { CARD($card) }, which only ever takes its own colour and zeros.
why-keeps-high = It saves the { CARD($card) }, which makes { why-cards } safe when the line is long.
why-squeezes = It squeezes { $name }: of the unseen cards, { $count } would take nothing instead of { $instead }.
why-fewer-colours = It keeps the colours collected to { $count } instead of { $instead }.
why-score-after = It takes { why-cards }, for a score of { $points }.
why-chances = Winning chances are about { $chance }% instead of { $instead }%.
