## Moves and positions

move-card = Play the { CARD($card) }
move-keep = Keep the { CARD($one) } and the { CARD($other) }
scene-keep = The last choice
scene-last-turn = The last turn
scene-pile = { why-cards } in the pile

## The board's headings

heading-wins = Wins
heading-own-later = Score two turns later
heading-rivals-later = Rivals' average then
heading-own-final = Final score
heading-rivals-final = Rivals' average

## Parade: endings. Each has its numbers, and an aim that says the same without them.

why-when =
    { $when ->
        [final] At the end
       *[later] Two turns later
    }
why-averages = { why-points } on average, against { $instead }
why-chances = The winning chances are { $chance }%, against { $instead }%.
aim-chances = It gives better winning chances
why-equal = Played out many times, neither comes out clearly ahead.
aim-equal = Either move will do
why-outlook = Played out many times, it leaves this seat better placed.
aim-outlook = It has the better outlook
why-own-score = { why-when }, the score averages { $points }, against { $otherwise }.
aim-own-score = It leads to a lower score
why-rivals-scores = { why-when }, the rivals' scores average { $points }, against { $otherwise }.
aim-rivals-scores = It costs the rivals more

## Parade: facts. None begins with a name, since it may follow an aim in one sentence.

why-ends-ahead = It takes a sixth colour, and sets off the last round while this seat is ahead.
why-avoids-sixth = The { CARD($card) } would take a sixth colour, and set off the last round while this seat is behind.
why-better-finish = With the best two cards kept, the score would end at { $points } as things stand, and after the { CARD($card) } at { $instead }.
why-holds-majority = It is likelier to hold the { colour } majority, so that those cards count a point each.
why-cheaper-pair = As the collections stand, this pair makes the score { $points }, and the other pair would make it { $instead }.
why-cheaper-card = The score is { $points } after it, and would be { $instead } after the { CARD($card) }.
why-free-instead = It takes nothing, and the { CARD($card) } would add { why-points }.
why-easier-next-turn = With the { CARD($card) } kept in hand, the next turn costs { why-averages }.
why-shorter-line = It leaves a shorter line than the { CARD($card) } does, and the next turn costs { why-averages }.
why-less-in-colour = This seat pays less for { colour } cards: { why-averages }.
why-less-at-risk = Should a majority be lost, this pair counts { why-points } rather than { $instead }.
why-unseats = For now it takes the { colour } majority from { $name }, which adds { why-points } to their score.
why-unseats-you = For now it takes the { colour } majority from you, which adds { why-points } to your score.
why-harder-line = It leaves { $name } a harder line than the { CARD($card) } does, and their turn costs { why-averages }.
why-harder-line-you = It leaves you a harder line than the { CARD($card) } does, and your turn costs { why-averages }.
why-denies-majority = It is likelier to keep { $name } from the { colour } majority, so that they pay in full for that colour.
why-denies-majority-you = It is likelier to keep you from the { colour } majority, so that you pay in full for that colour.
why-more-in-colour = It makes { $name } pay more for { colour } cards: { why-averages }.
why-more-in-colour-you = It makes you pay more for { colour } cards: { why-averages }.
why-same-anyway = The two pairs differ only where the majority is certain, so they count the same.
why-one-of-the-two = It saves the { CARD($card) }, which as things stand is one of the best two cards to keep.
why-low-for-the-end = Two cards of the hand will soon be scored, so the lower { CARD($card) } stays.
why-keeps-way-out = It keeps the { CARD($card) }, which makes { why-cards } of a long line safe, rather than { $instead }.
why-keeps-narrow =
    { $count ->
        [0] It keeps the { CARD($card) }, which only ever takes { colour } cards and zeros.
       *[other] It keeps the { CARD($card) }, which only ever takes { colour } cards and values up to { $count }.
    }
why-takes-cheaply = It clears { $face } points from the line, which for now count just { $points } thanks to a majority.
why-more-ways-out = It leaves { why-cards } in hand that would take nothing from the new line, and the { CARD($card) } leaves { $instead }.

## Parade: what speaks against a move

why-costs-more-now = The price is { why-points } more on this turn.
why-ends-higher = Counted with its two kept cards, and before any rival adds a card, this seat's score is { why-points } higher than after the other move.
why-ends-behind = This move does set off the last round while this seat is behind.
