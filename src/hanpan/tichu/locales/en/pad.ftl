## Starting a pad

pad-title-tichu = Tichu score
pad-pitch-tichu = Real cards on the table, the score on your phone. A round takes three taps.
pad-option-target-summary = first to { $value }

refusal-pad_players_tichu = Tichu takes three, four or six players.
refusal-pad_dealer_no_grand = With three players, neither the dealer nor the dummy may call Grand Tichu.

## Any pad

pad-round-tichu = Round { $number }
pad-empty-tichu =
    { $grand_tichu ->
        [false] Tap a name when that player calls Tichu.
       *[true] Tap a name when that player calls: once for Tichu, twice for Grand Tichu.
    } After the round, count one team’s cards and tap its Points.
pad-deleted-tichu = The round is deleted.

pad-points = Points
pad-points-of = Card points of { $name }
pad-round-title = { $round }: card points
pad-round-score-title = { $round }: score
pad-by-score = Score with calls
pad-by-cards = Card points
pad-by-score-detail = Type each team’s score for this round, with its calls included. The pad then does not know who called.
pad-minus-of = Plus or minus for { $name }
pad-double-win = Double win
pad-triple-win = Triple win
pad-dealer = Dealer
pad-dummy = Dummy
pad-hand-0 = the dealer
pad-hand-1 = the player after the dealer
pad-hand-2 = the dummy
pad-hand-3 = the player before the dealer
pad-last = last round { $points }
pad-calls = Calls
pad-call-of = { $name }’s call
pad-call-none = no call
pad-call-tichu = Tichu
pad-call-grand = Grand Tichu
pad-badge-none = Call
pad-badge-tichu = Tichu
pad-badge-grand = Grand
pad-call-made = { $name }: { $call } made
pad-call-lost = { $name }: { $call } lost
pad-who-first = Who went out first?
pad-who-first-unneeded = Out first (only needed with a call)
pad-pile-last-hand-six = Last player
pad-pile-last-hand-six-detail = The last player’s hand and tricks go to the opponents.
pad-pile-last-tricks-six = Fifth’s tricks
pad-pile-last-tricks-six-detail = The fifth player’s tricks go to whoever went out first.
pad-who-last = Who was left with cards?
pad-tie-plays-on = A tie: play one more round
pad-team-wins = { $name } won!
pad-rematch = Rematch
pad-draw = A draw!
pad-round-of = Round { $number } of { $rounds }
pad-more-rounds = Add rounds
pad-house-rules = House rules
pad-play-on = Raise the target
pad-count-cards = Count cards
pad-count-title = Count the cards
pad-piles = Piles
pad-pile-tricks = Team’s tricks
pad-pile-last-hand = Last hand
pad-pile-last-tricks = Last tricks
pad-pile-tricks-detail = Tap the cards that { $name } won. The last player’s cards go under 2 and 3.
pad-pile-last-hand-detail = Tap the cards left in the last player’s hand. They go to the opponents.
pad-pile-last-tricks-detail = Tap the cards that the last player won. They go to whoever went out first.

refusal-pad_points_needed = Choose a team’s card points first.
refusal-pad_scores_needed = Type a whole number in each field.
refusal-pad_no_such_score = No round ends { $one } to { $other }. Check both scores: card points come in fives, and add up to 100.
refusal-pad_first_is_last = The player who went out first cannot also be last.
refusal-pad_last_needed = Say who was left with cards: that hand goes to the opponents.
refusal-pad_first_needed = Say who went out first: the last player’s tricks go to them.

## History

pad-rate-tichu = Calls Tichu
pad-rate-grand = Calls Grand
pad-count-tichu =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
