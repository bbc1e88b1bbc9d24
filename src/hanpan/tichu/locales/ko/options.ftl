option-target = 목표 점수
option-target-summary = { $value }점까지
option-target-range = 목표 점수는 { $least }부터 { $most }까지의 정수로 적어 주세요.
option-target-other = 목표 점수 직접 입력

option-one_call_per_team = 선언은 팀에 한 명만
option-one_call_per_team-detail = 파트너가 선언했으면 선언할 수 없어요.
option-one_call_per_team-summary = 선언은 팀에 한 명만

option-fixed_rounds = 라운드 수 정하기
option-fixed_rounds-detail = 목표 점수 대신 정한 라운드만큼만 해요. 비길 수도 있어요.
option-fixed_rounds-summary = { $value }라운드 승부
option-fixed_rounds-range = 라운드 수는 { $most }까지의 정수로 적어 주세요. 목표 점수까지 하려면 { $least }이에요.
option-fixed_rounds-other = 라운드 수 직접 입력
option-fixed_rounds-none = 안 함

option-grand_tichu = 라지 티츄
option-grand_tichu-detail = 끄면 14장을 한 번에 나눠요.
option-grand_tichu-summary = 라지 티츄 있음
option-grand_tichu-off = 라지 티츄 없음

option-double_win_points = 원투 점수
option-double_win_points-summary = 원투 { $value }점
option-double_win_points-range = 원투 점수는 { $least }부터 { $most }까지의 정수로 적어 주세요.
option-double_win_points-other = 원투 점수 직접 입력
