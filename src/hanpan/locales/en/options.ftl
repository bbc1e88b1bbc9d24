# The words of each game option, by the name that Python declares.
#   option-NAME           its label
#   option-NAME-detail    a sentence under it (optional)
#   option-NAME-summary   what was chosen: a number's $value, or a switch that is on
#   option-NAME-off       the same for a switch that is off (optional)
#   option-NAME-range     a number only: why one outside $least to $most is refused
#   option-NAME-other     a number only: the name of the field for typing one (optional)
#   option-NAME-none      the button for a number's 0 (optional)
# An advanced option is summed up only where it differs from its default.
# On the score pad, pad-option-NAME and so on are used where they exist.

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

option-two_player_lead = A majority needs a lead of two
option-two_player_lead-detail = The published rule for two players. Many groups play without it.
option-two_player_lead-off = Any lead is a majority
option-two_player_lead-summary = A majority needs a lead of two
