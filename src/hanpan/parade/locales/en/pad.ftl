## Starting a pad

pad-title-parade = Parade score
pad-pitch-parade = Tap in everybody’s cards, and the pad finds the majorities and the winner.
pad-option-two_player_lead = Two-player rule
pad-option-two_player_lead-detail = With two players, a majority needs a lead of two cards.
pad-option-two_player_lead-summary = with the two-player rule
pad-option-two_player_lead-off = without the two-player rule

refusal-pad_players_parade = Parade takes two to six players.

## Any pad

pad-round-parade = Game { $number }
pad-empty-parade = When the game is over, tap in the cards in front of each player, with the two that they kept. The pad works out the rest.
pad-deleted-parade = The game is deleted.

pad-lowest-wins = The lowest score wins
pad-grid-first = Tap in the cards
pad-grid-next = Score another game
pad-grid-continue = Go on with the cards
pad-whose-cards = Whose cards
pad-tap-cards = Tap { $name }’s cards, or sweep along a colour
pad-card-moved = { $card }: from { $from } to { $name }
pad-by-colour = Colour by colour
pad-by-totals = Enter totals only
pad-total = Total
pad-majority = majority
pad-majority-detail = Most cards of the colour: 1 point a card. Others score face value. × is the number of cards.
pad-cards = { $count } cards
pad-cards-short = ×{ $count }
pad-points-short = { $points } pt
pad-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
pad-player-wins = { $name } wins!
pad-leads-overall = { $name } has the lowest total.
pad-share-win = { $name } share first place!
pad-tie-break = Equal points, but fewer cards: { $cards } to { $others }.

refusal-pad_too_few_cards = { $name } has fewer than two cards. Everybody ends with at least the two that they kept.
refusal-pad_total_range = A total is between 0 and { $most }.
refusal-pad_no_such_card = “{ $text }” is not a Parade card. A card is k, p, y, r, g or b and 0 to 10, as in g3.

## History

pad-count-parade =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
