option-target = Play to
option-target-summary = Play to { $value }
option-target-range = The target is a whole number from { $least } to { $most }.
option-target-other = Another target score

option-one_call_per_team = One call a team
option-one_call_per_team-detail = Nobody may call after their partner has.
option-one_call_per_team-summary = One call a team

option-fixed_rounds = A fixed number of rounds
option-fixed_rounds-detail = Instead of a target score. The match may end in a draw.
option-fixed_rounds-summary =
    { $value ->
        [one] One round
       *[other] { $value } rounds
    }
option-fixed_rounds-range = The number of rounds is a whole number up to { $most }, or { $least } to play to the target.
option-fixed_rounds-other = Another number of rounds
option-fixed_rounds-none = Off

option-grand_tichu = Grand Tichu
option-grand_tichu-detail = Without it, all 14 cards are dealt at once.
option-grand_tichu-summary = With Grand Tichu
option-grand_tichu-off = No Grand Tichu

option-double_win_points = A double win scores
option-double_win_points-summary = A double win scores { $value }
option-double_win_points-range = A double win scores a whole number from { $least } to { $most }.
option-double_win_points-other = Another score for a double win
