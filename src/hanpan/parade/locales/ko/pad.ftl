## Starting a pad

pad-title-parade = 퍼레이드 점수판
pad-pitch-parade = 각자 모은 카드만 눌러 주세요. 뒤집을 색과 순위는 점수판이 계산해요.
pad-option-two_player_lead = 2인 규칙
pad-option-two_player_lead-detail = 둘이 할 때는 2장 이상 많아야 뒤집을 수 있어요.
pad-option-two_player_lead-summary = 2인 규칙 사용
pad-option-two_player_lead-off = 2인 규칙 사용 안 함

refusal-pad_players_parade = 퍼레이드는 2명부터 6명까지 해요.

## Any pad

pad-round-parade =
    { $number ->
        [1] 첫 번째 판
       *[other] { $number }번째 판
    }
pad-empty-parade = 게임이 끝나면 각자 앞에 놓인 카드를 눌러 주세요. 마지막에 남긴 두 장도 넣어요. 계산은 점수판이 해요.
pad-deleted-parade = 한 판을 지웠어요.

pad-lowest-wins = 점수가 가장 낮은 사람이 이겨요
pad-grid-first = 카드 입력하기
pad-grid-next = 다음 판 입력하기
pad-grid-continue = 카드 이어서 입력하기
pad-whose-cards = 카드 주인
pad-tap-cards = { $name }의 카드를 누르거나 한 색을 쓸어 주세요
pad-card-moved = { $card }: { $from }에게서 { $name }에게 옮겼어요
pad-by-colour = 색깔별 점수
pad-by-totals = 합계만 입력
pad-total = 합계
pad-majority = 가장 많아서 뒤집음
pad-majority-detail = 그 색을 가장 많이 가지면 뒤집어서 한 장에 1점, 나머지는 적힌 숫자대로예요.
pad-cards = { $count }장
pad-cards-short = { $count }장
pad-points-short = { $points }점
pad-place = { $place }등
pad-player-wins = { JOSA($name, "이/가") } 이겼어요!
pad-leads-overall = 합계는 { JOSA($name, "이/가") } 1등이에요.
pad-share-win = { $name } 공동 1등!
pad-tie-break = 점수는 같지만 카드가 { $cards }장 대 { $others }장으로 더 적어요.

refusal-pad_too_few_cards = { $name }의 카드가 두 장보다 적어요. 마지막에 남긴 두 장은 누구나 있어요.
refusal-pad_total_range = 합계는 0점부터 { $most }점까지예요.
refusal-pad_no_such_card = 퍼레이드에 없는 카드예요({ $text }). g3처럼 색(k, p, y, r, g, b)과 숫자(0~10)로 적어 주세요.

## History

pad-count-parade = { $count }판
