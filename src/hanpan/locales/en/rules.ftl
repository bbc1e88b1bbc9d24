## Any game

refusal-no_such_seat = There is no seat { $seat } at this table.
refusal-game_over = The game is over.
refusal-not_your_turn = It is not your turn yet.
refusal-not_in_hand = The { CARD($card) } is not in your hand.
refusal-card_twice = The { CARD($card) } is named twice, and there is only one.
refusal-players_only = Only a player can do that, not the dealer.
refusal-dealer_only = Only the dealer deals and gathers the tricks.
refusal-round_not_over = The cards cannot be dealt again until this round is over.
refusal-round_over = No round is being played. Wait for the deal.
