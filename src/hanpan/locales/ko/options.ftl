option-target = 목표 점수
option-target-summary = { $value }점까지
option-target-range = 목표 점수는 { $least }부터 { $most }까지의 정수로 적어 주세요.
option-target-other = 목표 점수 직접 입력

option-one_call_per_team = 선언은 팀에 한 명만
option-one_call_per_team-detail = 파트너가 선언했으면 선언할 수 없어요.
option-one_call_per_team-summary = 선언은 팀에 한 명만

option-two_player_lead = 2장 이상 많아야 뒤집기
option-two_player_lead-detail = 2인 공식 규칙이에요. 이 규칙 없이 하는 모임도 많아요.
option-two_player_lead-off = 가장 많으면 뒤집기
option-two_player_lead-summary = 2장 이상 많아야 뒤집기
