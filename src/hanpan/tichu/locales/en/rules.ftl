## Cards and combinations

rank =
    { $rank ->
        [1] Mah Jong
        [11] Jack
        [12] Queen
        [13] King
        [14] Ace
       *[other] { $rank }
    }
suit =
    { $suit ->
        [r] star
        [g] jade
        [b] pagoda
       *[s] sword
    }
card-tichu = { suit } { rank }
card-special =
    { $card ->
        [mahjong] Mah Jong
        [dog] Dog
        [phoenix] Phoenix
       *[dragon] Dragon
    }
# A half step is the Phoenix.
combination-single =
    { $rank ->
        [1] Mah Jong
        [15] Dragon
        [1.5] Phoenix (1.5)
        [2.5] Phoenix (2.5)
        [3.5] Phoenix (3.5)
        [4.5] Phoenix (4.5)
        [5.5] Phoenix (5.5)
        [6.5] Phoenix (6.5)
        [7.5] Phoenix (7.5)
        [8.5] Phoenix (8.5)
        [9.5] Phoenix (9.5)
        [10.5] Phoenix (10.5)
        [11.5] Phoenix (over a Jack)
        [12.5] Phoenix (over a Queen)
        [13.5] Phoenix (over a King)
        [14.5] Phoenix (over an Ace)
       *[other] single { rank }
    }
combination-bomb =
    { $size ->
        [4] bomb of four { rank }s
       *[other] { $size }-card bomb up to { rank }
    }
combination =
    { $kind ->
        [pair] pair of { rank }s
        [triple] triple of { rank }s
        [pair_run] run of pairs up to { rank }s
        [full_house] full house of { rank }s
        [straight] { $size }-card straight up to { rank }
        [bomb] { combination-bomb }
        [dog] Dog
       *[single] { combination-single }
    }
combination-kind =
    { $kind ->
        [pair] pair
        [triple] triple
        [pair_run] run of pairs
        [full_house] full house
        [straight] straight
        [bomb] bomb
        [dog] Dog
       *[single] single card
    }
rank-with-article =
    { $rank ->
        [8] an 8
        [14] an Ace
       *[other] a { rank }
    }

## The deal, calls and the exchange

refusal-bad_tichu_deal = A deal is all 56 cards, 14 to each of the four seats.
refusal-grand_first = First everybody decides on Grand Tichu.
refusal-grand_too_late = Grand Tichu can only be called on your first 8 cards.
refusal-grand_decided = You have already decided on Grand Tichu.
refusal-already_called = You have already called. Each player has one call a round.
refusal-tichu_too_early = Tichu can be called once you hold all 14 cards.
refusal-tichu_too_late = Tichu must be called before you play your first card.
refusal-no_grand_here = This table plays without Grand Tichu.
refusal-two_calls_in_team = Two partners have called, and this table allows one call a team.
refusal-partner_called = Your partner has called, and this table allows one call a team.
refusal-exchange_first = Play starts when all four have exchanged their cards.
refusal-already_exchanged = You have already given your three cards.
refusal-exchange_three = Give three cards, one to each of the other players.

## Combinations

refusal-no_cards = Choose the cards that you want to play.
refusal-not_a_combination = These cards make no combination. Play a single, pair, triple, run of pairs, full house, straight or bomb.
refusal-straight_too_short = A straight needs at least five cards in a row.
refusal-straight_gap = In a straight every rank follows the last, with no gap.
refusal-ace_only_high = The Ace is only high: it cannot stand below the 2.
refusal-pairs_not_in_a_row = Pairs go together only when their ranks are in a row, like 5 5 6 6.
refusal-dog_alone = The Dog is always played alone.
refusal-dragon_alone = The Dragon is always played alone.
refusal-phoenix_no_twin = The Phoenix stands only for 2 to Ace, so it cannot pair with the Mah Jong.
refusal-phoenix_no_bomb = The Phoenix is never part of a bomb.
refusal-phoenix_reading = The Phoenix cannot stand for that rank among these cards.
refusal-phoenix_alone = Alone, the Phoenix is half a step above the top card. You do not choose its rank.
refusal-phoenix_not_played = A rank is given for the Phoenix, but the Phoenix is not among these cards.

## A trick

refusal-already_out = You have no cards left in this round.
refusal-leader_cannot_pass = You have the lead, so you cannot pass.
refusal-only_bombs_out_of_turn = It is not your turn. Only a bomb can be played out of turn.
refusal-bomb_needs_trick = The table is empty, so only the leader may play. You can bomb once cards are down.
refusal-no_bomb = You have no bomb. A bomb is four of a kind, or five or more in a row in one suit.
refusal-wrong_kind = Follow the { COMBINATION($kind, $rank, $size) } with a higher { combination-kind }, or a bomb.
refusal-wrong_length = The { combination-kind } on the table has { $size } cards, so yours needs exactly { $size } too.
refusal-too_low = That does not beat the { COMBINATION($kind, $rank, $size) }. It must be higher.
refusal-dragon_on_top = The Dragon is the highest single. Only a bomb beats it.
refusal-bomb_on_top = Only a bigger bomb beats a bomb.
refusal-bomb_too_small = That does not beat the { COMBINATION($kind, $rank, $size) }. More cards win, then the higher rank.
refusal-dog_only_leads = The Dog can only be played when you have the lead.
refusal-dog_ends_trick = Nothing is played on the Dog, not even a bomb. The lead goes straight to the partner.
refusal-wish_unmet = There is a wish for { rank-with-article }, and you can play one, so you must.
refusal-wish_needs_mahjong = You can only wish when you play the Mah Jong.
refusal-bad_wish = A wish is a rank from 2 to Ace.
refusal-trick_still_open = The trick is not won until everybody else has passed.
refusal-gift_first = The Dragon's trick must first be given to an opponent.
refusal-no_gift_due = A trick is given away only when the Dragon has won it.
refusal-gift_not_yours = Whoever played the Dragon chooses who gets the trick.
refusal-gift_to_opponent = The Dragon's trick must go to one of the two opponents.

## The score

refusal-points_not_100 = The two teams' card points add up to { $total }. They must make 100, or 200 to 0 for a double win.
refusal-points_out_of_range = A team's card points run from -25 to 125.
refusal-points_not_fives = Card points always come in fives.
refusal-double_win_not_first = In a double win, the player out first is on the winning team.
refusal-first_needed = Somebody called, so say who went out first.
refusal-bad_stake = A call is 100 for Tichu or 200 for Grand Tichu, and 0 is no call.

## Positions that no round can come to

refusal-impossible_totals = No match has this score. Both totals are multiples of 5, and add up to a multiple of 100.
refusal-match_already_won = A team has { $target } points, so the match is already won.
refusal-more_than_dealt = Each of the four players has at most 14 cards, counting those that they played in this trick.
refusal-out_with_cards = Those who are out are those with no cards, and each goes out once.
refusal-round_already_over = Both players of a team are out, so the round is already over.
refusal-leader_has_no_cards = The leader has no cards.
refusal-first_lead_is_mahjongs = Nobody had played a card before this trick, and the first lead belongs to the Mah Jong’s holder.
refusal-lead_not_won = The leader has played nothing, and so cannot have got the lead without the Dog.
refusal-wish_before_mahjong = A wish is a rank from 2 to Ace, and comes only after the Mah Jong has been played.
refusal-grand_needs_eight = Grand Tichu is decided on the first 8 cards. Name exactly 8.
refusal-exchange_needs_fourteen = The exchange is made with all 14 cards. Name exactly 14.
refusal-nothing_played_yet = Before the exchange, no card has been given or played, and there is no wish.
refusal-nothing_on_the_table = Somebody is said to have played, and there is no play on the table.
refusal-too_many_passes = There are more passes after the last play than there are other players with cards.
refusal-played_by_another = After the exchange, another seat held the { CARD($card) }.
refusal-dog_leads_elsewhere = That seat's Dog gives the lead to somebody else, unless they are out.
refusal-given_and_held = The { CARD($card) } was given away, so it cannot be in the hand.
refusal-received_not_held = The { CARD($card) } was received and nothing has been played, so it must be in the hand.
refusal-too_few_unseen = The others would hold { $held } cards, and only { $unseen } are left unseen.
