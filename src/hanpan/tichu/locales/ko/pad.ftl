## Starting a pad

pad-title-tichu = 티츄 점수판
pad-pitch-tichu = 카드는 테이블에서, 점수는 휴대폰으로. 세 번만 누르면 한 라운드가 기록돼요.
pad-option-target-summary = 목표 { $value }점

refusal-pad_players_tichu = 티츄는 3명, 4명 또는 6명이 해요.
refusal-pad_dealer_no_grand = 셋이서 할 때 딜러와 더미는 라지 티츄를 선언할 수 없어요.

## Any pad

pad-round-tichu = { $number }라운드
pad-empty-tichu =
    { $grand_tichu ->
        [false] 티츄를 선언한 사람의 이름을 눌러 주세요.
       *[true] 선언한 사람의 이름을 눌러 주세요. 한 번은 스몰 티츄, 두 번은 라지 티츄예요.
    } 라운드가 끝나면 한 팀의 카드 점수만 넣으면 돼요.
pad-deleted-tichu = 라운드를 지웠어요.

pad-points = 점수 입력
pad-points-of = { $name } 카드 점수
pad-round-title = { $round } 카드 점수
pad-round-score-title = { $round } 점수
pad-by-score = 선언 포함 점수로
pad-by-cards = 카드 점수로
pad-by-score-detail = 선언까지 더한 이번 라운드 점수를 팀마다 적어 주세요. 누가 선언했는지는 기록되지 않아요.
pad-minus-of = { $name } 부호 바꾸기
pad-double-win = 원투
pad-triple-win = 원투쓰리
pad-dealer = 딜러
pad-dummy = 더미
pad-hand-0 = 딜러
pad-hand-1 = 딜러 다음 사람
pad-hand-2 = 더미
pad-hand-3 = 딜러 앞사람
pad-last = 지난 라운드 { $points }
pad-calls = 선언
pad-call-of = { $name }의 선언
pad-call-none = 선언 안 함
pad-call-tichu = 스몰 티츄
pad-call-grand = 라지 티츄
pad-badge-none = 선언
pad-badge-tichu = 스몰
pad-badge-grand = 라지
pad-call-made = { $name } { $call } 성공
pad-call-lost = { $name } { $call } 실패
pad-who-first = 누가 1등으로 났나요?
pad-who-first-unneeded = 1등 (선언이 있을 때만 필요해요)
pad-pile-last-hand-six = 꼴찌의 카드
pad-pile-last-hand-six-detail = 꼴찌의 손패와 트릭은 상대 팀이 가져가요.
pad-pile-last-tricks-six = 5등의 트릭
pad-pile-last-tricks-six-detail = 5등의 트릭은 1등이 가져가요.
pad-who-last = 누가 꼴찌였나요?
pad-tie-plays-on = 동점이에요. 한 라운드 더 해요
pad-team-wins = { $name } 승리!
pad-rematch = 한 판 더
pad-draw = 비겼어요!
pad-round-of = { $rounds }라운드 중 { $number }라운드
pad-more-rounds = 라운드 늘리기
pad-house-rules = 하우스 룰
pad-play-on = 목표 올리기
pad-count-cards = 카드로 세기
pad-count-title = 카드로 점수 세기
pad-piles = 카드 묶음
pad-pile-tricks = 팀이 딴 카드
pad-pile-last-hand = 꼴찌의 손패
pad-pile-last-tricks = 꼴찌가 딴 카드
pad-pile-tricks-detail = { $name } 쪽이 딴 카드를 눌러 주세요. 꼴찌의 카드는 2번과 3번에 넣어요.
pad-pile-last-hand-detail = 꼴찌의 손에 남은 카드를 눌러 주세요. 상대 팀이 가져가요.
pad-pile-last-tricks-detail = 꼴찌가 딴 카드를 눌러 주세요. 1등이 가져가요.

refusal-pad_points_needed = 먼저 한 팀의 카드 점수를 골라 주세요.
refusal-pad_scores_needed = 칸마다 점수를 숫자로 적어 주세요.
refusal-pad_no_such_score = 한 라운드에 나올 수 없는 점수예요({ $one } 대 { $other }). 카드 점수는 5점 단위이고, 더하면 100점이에요.
refusal-pad_first_is_last = 1등과 꼴찌가 같은 사람일 수는 없어요.
refusal-pad_last_needed = 누가 꼴찌인지 알려 주세요. 꼴찌의 손패는 상대 팀이 가져가요.
refusal-pad_first_needed = 누가 1등인지 알려 주세요. 꼴찌가 딴 카드는 1등이 가져가요.

## History

pad-rate-tichu = 스몰 선언율
pad-rate-grand = 라지 선언율
pad-count-tichu = { $count }라운드
