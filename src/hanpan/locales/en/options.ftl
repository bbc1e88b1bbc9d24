# The words of each game option, by the name that Python declares.
#   option-NAME           its label
#   option-NAME-detail    a sentence under it (optional)
#   option-NAME-summary   what was chosen: a number's $value, or a switch that is on
#   option-NAME-off       the same for a switch that is off (optional)
#   option-NAME-range     a number only: why one outside $least to $most is refused
#   option-NAME-other     a number only: the name of the field for typing one (optional)
# On the score pad, pad-option-NAME and so on are used where they exist.

option-target = Play to
option-target-summary = Play to { $value }
option-target-range = The target is a whole number from { $least } to { $most }.
option-target-other = Another target score

option-one_call_per_team = One call a team
option-one_call_per_team-detail = Nobody may call after their partner has.
option-one_call_per_team-summary = One call a team

option-two_player_lead = A majority needs a lead of two
option-two_player_lead-detail = The published rule for two players. Many groups play without it.
option-two_player_lead-off = Any lead is a majority
option-two_player_lead-summary = A majority needs a lead of two
