## Moves and positions

move-card = Play the { CARD($card) }
move-keep = Keep the { CARD($one) } and the { CARD($other) }
scene-keep = The last choice
scene-last-turn = The last turn
scene-pile = { why-cards } in the pile

## Parade

why-costs-more-now = For now it leaves the score { why-points } higher than the other move.
why-ends-ahead = It takes a sixth colour, which sets off the last round while this seat is ahead of everybody.
why-avoids-sixth = The other card would take a sixth colour, and set off the last round with this seat in place { $place }.
why-leads-colour = It wins the { colour } majority for now, and the other move does not. If that holds to the end, those { why-cards } count { $count } instead of { $instead }.
why-unseats = For now { $name } loses the { colour } majority. If nobody adds another { colour } card, that costs { $name } { why-points }.
why-firms-majority = It collects more { colour } than the other move, making { why-cards } in all to the best rival's { $instead }. If that majority holds, each counts only 1.
why-safer-majority = It makes the { colour } majority safer: { why-cards } rather than { $fewer }, to the best rival's { $instead }. Losing it after the other move would cost { why-points }.
why-cheap-colour = It builds a { colour } majority: { why-cards } rather than { $fewer }, to the best rival's { $instead }. While that holds, even the high { colour } cards still in play cost only 1 to take, which gives cheap turns later.
why-nears-majority = It comes nearer to the { colour } majority, making { why-cards } in all to the best rival's { $instead }. If that is won, each counts only 1.
why-free-instead = It takes nothing. The { CARD($card) } would take { why-cards }, and add { why-points } as the collections stand.
why-cheaper-card = It costs less: as the collections stand, the score becomes { $points }, and with the { CARD($card) } it would be { $instead }.
why-cheaper-pair = These two make the score { $points } and the other two { $instead }, unless the cards that the others keep change a majority.
why-better-finish = Two of the cards left will be scored too. With the best two, and any majority that they win, the score ends at { $points }, and after the { CARD($card) } at { $instead }, unless the others' last cards change a majority.
why-less-at-risk = It collects { why-points } at face value, and the other move { $instead }. Those count in full unless their colour's majority is held at the end.
why-easier-next-turn = It prepares the next turn: on the line that it leaves, the cheapest card in hand would take { why-points } at face value, against { $instead } after the { CARD($card) }.
why-guards-majority = The { CARD($card) } would offer the others one more { colour } card, while this seat's { colour } majority is narrow. Losing it would cost { why-points }.
why-low-for-the-end = The game is nearly over, and two cards of the hand will be scored. So the higher card goes, and the { CARD($card) } stays.
why-keeps-high = It spends the lower card. The { CARD($card) } makes { why-cards } safe, so it is kept as a way out when the line is long.
why-keeps-narrow =
    { $count ->
        [0] It keeps the { CARD($card) }, which only ever takes { colour } cards and zeros, as a way out for a harder turn.
       *[other] It keeps the { CARD($card) }, which only ever takes { colour } cards and values up to { $count }, as a way out for a harder turn.
    }
why-squeezes-next = It leaves a harder line for { $name }: { $chance }% of possible hands must take cards from it, against { $instead }% after the { CARD($card) }.
why-more-ways-out = It leaves { why-cards } in the hand that would take nothing from the new line, and the { CARD($card) } would leave { $instead }.
why-own-colour = It puts a { colour } card in the line. While this seat has the { colour } majority, taking it back costs only 1, which is not so for the { CARD($card) }.
why-cheap-now = This card is best used now: on the line that the { CARD($card) } leaves, it would take { why-points } at face value. The { CARD($card) } can wait, and takes { $instead } from the line that this leaves.
why-dearer-line = It leaves a dearer line for { $name }: the cheapest card of a possible hand takes about { why-points } from it at face value, against { $instead } after the { CARD($card) }.
why-spare-high = The { CARD($other) } stays as a way out, so this high card can be spared. In the line it threatens whoever takes it with { why-points } at face value, and the { CARD($card) } with only { $instead }.
why-keeps-rare-colour = A card takes its own colour, so the { CARD($card) } is the safer colour to keep: the line would hold { $count } of its colour, against { $instead } { colour } cards if this one were kept.
why-more-colours = The { CARD($card) } is the only { colour } card in the hand. Keeping it leaves { $count } colours instead of { $instead }, and so more ways to avoid the colours in the line.
why-high-while-free = It gets rid of a high card while that takes nothing. On a longer line it would take every value up to { $count } that it reaches; besides its colour, the { CARD($card) } takes only values up to { $instead }.
why-chances = Played out many times, it wins about { $chance }% of the time, and the other move { $instead }%.

## When a bot is asked, and the seat that its reason names is the asker's

why-unseats-you = For now you lose the { colour } majority. If nobody adds another { colour } card, that costs you { why-points }.
why-dearer-line-you = It leaves you a dearer line: the cheapest card of a possible hand takes about { why-points } from it at face value, against { $instead } after the { CARD($card) }.
why-no-cheap-card-you = The { CARD($card) } would cost you only 1 to take, and add to your { colour } majority. No rival has the majority in this card's colour, so it costs { why-points } unless they win one.
why-squeezes-next-you = It leaves you a harder line: { $chance }% of possible hands must take cards from it, against { $instead }% after the { CARD($card) }.

## Only in reviews that an earlier version stored

why-majority = It wins the { colour } majority: that colour counts { why-points } instead of { $instead }.
why-breaks-majority = It costs { $name } the { colour } majority, and so { why-points }.
why-takes-nothing-instead = It takes nothing, instead of adding { $instead } to the score.
why-costs-less = It adds { why-points } instead of { $instead }.
why-lowers-score = It brings the score down, to { $points } instead of { $instead }.
why-keeps-low = Two cards must be kept at the end, and the lowest two then total { $points } instead of { $instead }.
why-builds-majority = It builds a { colour } majority of { why-cards }, each worth only 1.
why-keeps-zero = It saves the { CARD($card) }, which only ever takes its own colour and zeros.
why-squeezes = It squeezes { $name }: of the unseen cards, { $count } would take nothing instead of { $instead }.
why-fewer-colours = It keeps the colours collected to { $count } instead of { $instead }.
