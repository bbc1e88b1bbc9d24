option-two_player_lead = 2장 이상 많아야 뒤집기
option-two_player_lead-detail = 2인 공식 규칙이에요. 이 규칙 없이 하는 모임도 많아요.
option-two_player_lead-off = 가장 많으면 뒤집기
option-two_player_lead-summary = 2장 이상 많아야 뒤집기
