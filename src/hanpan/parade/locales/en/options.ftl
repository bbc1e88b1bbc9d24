option-two_player_lead = A majority needs a lead of two
option-two_player_lead-detail = The published rule for two players. Many groups play without it.
option-two_player_lead-off = Any lead is a majority
option-two_player_lead-summary = A majority needs a lead of two
