# The Tichu table.

tichu-you = 나
tichu-us = 우리
tichu-them = 상대
tichu-partner = 파트너
tichu-opponent = 상대
tichu-round = { $round }라운드
tichu-points = { $points }점
tichu-points-short = { $points }점
tichu-trick-points = 바닥에 { $points }점
tichu-your-hand = 내 카드
tichu-card-from = { $name }에게 받은 카드
tichu-cards-left = { $count }장
tichu-seat-passed = 패스
tichu-seat-ready = 준비 끝
tichu-place = { $place }등

## Calls

tichu-call = 스몰 티츄
tichu-grand = 라지 티츄
tichu-badge-call = 스몰 티츄
tichu-badge-grand = 라지 티츄
tichu-call-lost = , 실패
tichu-six-more = 6장을 더 받아요
tichu-grand-prompt = 1등에 200점을 걸거나, 그냥 나머지 6장을 받으세요.
tichu-no-grand = 선언 없이 6장 받기
tichu-call-title = { JOSA($call, "을/를") } 선언할까요?
tichu-call-if-first = 내가 1등으로 나가면
tichu-call-otherwise = 파트너라도 다른 사람이 1등이면
tichu-call-partner = 파트너 { JOSA($name, "이/가") } 이미 선언했어요. 1등은 둘 중 한 명만 할 수 있어요.
tichu-call-hopeless = { JOSA($name, "이/가") } 이미 1등으로 나가서 성공할 수 없어요.
tichu-call-confirm = 선언하기

## The exchange

tichu-exchange-prompt = 세 명에게 한 장씩 주세요. 카드를 누르고 이름을 누르면 돼요.
tichu-exchange-whom = 이 카드를 받을 사람을 눌러 주세요.
tichu-exchange-which = { $name }에게 줄 카드를 눌러 주세요.
tichu-exchange-ready = 이대로 줄까요? 카드를 누르면 다시 가져와요.
tichu-exchange-confirm = 이대로 교환하기
tichu-slot = { $name }에게 줄 카드
tichu-you-gave = 준 카드
tichu-you-got = 받은 카드

## Play

tichu-play = 내기
tichu-move-name =
    { $move ->
        [call_grand] 라지 티츄
        [no_grand] 라지 티츄 안 함
        [call_tichu] 스몰 티츄
        [exchange] 카드 교환
        [gift] 용 트릭 주기
        [pass] 패스
       *[play] 내기
    }
tichu-pass = 패스
tichu-bomb = 폭탄
tichu-throw-bomb = 던지기!
tichu-clear = 선택 취소
tichu-playable = 낼 수 있는 족보
tichu-kind-single = 싱글
tichu-kind-pair = 페어
tichu-kind-triple = 트리플
tichu-kind-pair_run = 연속 페어
tichu-kind-full_house = 풀하우스
tichu-kind-straight = 스트레이트
tichu-kind-bomb = 폭탄
tichu-kind-dog = 개
tichu-pick-first = 낼 카드를 먼저 골라 주세요.
tichu-lead-prompt = 내가 선이에요. 원하는 족보를 내세요.
tichu-follow-prompt = 내 차례예요. { $top }보다 높게 내거나 패스하세요.
tichu-partner-on-top = 내 차례예요. 지금은 파트너가 이기고 있어요.
tichu-cannot-beat = 내 차례예요. 낼 카드가 없으니 패스하세요.
tichu-lead-with-wish = 내가 선이에요. 소원인 { JOSA(rank, "을/를") } 꼭 넣어서 내세요.
tichu-must-meet-wish = 내 차례예요. 소원인 { JOSA(rank, "을/를") } 꼭 내야 해요.
tichu-beats = { $play }: { JOSA($top, "을/를") } 이겨요
tichu-two-readings = { $high } 또는 { $low }
tichu-bomb-window = 모두 패스! 폭탄을 낼 마지막 기회예요.
tichu-all-passed = 모두 패스했어요.
tichu-auto-pass = 낼 카드가 없으면 자동으로 패스
tichu-reading-title = 봉황을 어떤 숫자로 쓸까요?
tichu-wish = 소원
tichu-wish-title = 소원을 말할까요?
tichu-wish-detail = 이 숫자를 낼 수 있는 사람은 꼭 내야 해요. 파트너와 나도요.
tichu-no-wish = 소원 없음
tichu-gift-prompt = 용으로 딴 트릭은 상대에게 줘요. 누구에게 줄까요?
tichu-gift = 트릭 주기
tichu-gift-to = { $name }에게 주기

## The log, which a screen reader also hears

tichu-log = 이번 라운드 기록
tichu-called = { JOSA($name, "이/가") } { JOSA($call, "을/를") } 선언했어요.
tichu-call-made = { $call } 성공!
tichu-exchanged = 교환이 끝났어요. { JOSA($name, "이/가") } 선이에요.
tichu-played = { JOSA($name, "이/가") } { JOSA($play, "을/를") } 냈어요.
tichu-wished = 소원은 { JOSA(rank, "이에요/예요") }.
tichu-passed = { JOSA($name, "이/가") } 패스했어요.
tichu-wish-met = { JOSA($name, "이/가") } { JOSA(rank, "을/를") } 내서 소원이 풀렸어요.
tichu-went-out = { JOSA($name, "이/가") } { $place }등으로 나갔어요.
tichu-lead-passed = 개가 나와서 { JOSA($name, "이/가") } 선이에요.
tichu-took-trick = { JOSA($name, "이/가") } 트릭을 가져갔어요.
tichu-handed-trick = { JOSA($name, "이/가") } { $to }에게 트릭을 줬어요.
tichu-collected = { JOSA($name, "이/가") } 트릭을 가져갔어요({ $points }점).
tichu-gave-trick = { JOSA($name, "이/가") } 용으로 딴 트릭을 { $to }에게 줬어요({ $points }점).
tichu-round-ended = 라운드가 끝났어요. { $near } { $nearPoints }점, { $far } { $farPoints }점.

## Scores

tichu-next-deal = 라운드가 끝났어요.
tichu-match-over = 게임이 끝났어요
tichu-scores = 점수표
tichu-score-rounds = 점수표 · { $rounds }라운드 중 { $played }라운드 끝
tichu-draw = 비겼어요
tichu-score-title = 점수표 · 목표 { $target }점
tichu-score-final = 최종 점수
tichu-no-rounds = 아직 끝난 라운드가 없어요.
tichu-rounds = 라운드
tichu-first-out = 1등: { $name }
tichu-item-tricks = 트릭으로 딴 점수
tichu-item-last-hand = 꼴찌({ $name })의 남은 카드
tichu-item-last-tricks = 꼴찌({ $name })가 딴 트릭
tichu-item-double-win = 원투
tichu-item-call-made = { $call } 성공({ $name })
tichu-item-call-lost = { $call } 실패({ $name })
tichu-total = 합계
tichu-continue = 계속하기
tichu-we-won = 이겼어요!
tichu-they-won = 아쉽게 졌어요
tichu-winners = { $names } 팀 승리

## Playing quickly

tichu-pass-trick = 계속 패스
tichu-no-trick-to-pass = 아직 패스할 트릭이 없어요.
tichu-ahead-pass = 이번 트릭은 계속 패스해요. 다시 누르면 멈춰요.
tichu-ahead-play = { $play }: 내 차례가 오면 낼게요
tichu-ahead-dropped = 상황이 바뀌어서 미리 고른 카드를 내지 않았어요.
tichu-ahead-called = 그사이 티츄 선언이 나왔어요. 다시 골라 주세요.
tichu-you-passed = 패스했어요.
tichu-skip = 점수로 건너뛰기
tichu-skipping = 건너뛰는 중…
tichu-sort-rank = 숫자순
tichu-sort-suit = 무늬순
tichu-sort-by =
    { $by ->
        [suit] 무늬순으로 정렬
       *[rank] 숫자순으로 정렬
    }
tichu-gesture-sweep = 카드 위를 쓸면 여러 장을 한 번에 골라요.
tichu-gesture-drag = 카드를 잠깐 누르고 있다가 끌면 자리를 옮겨요.
tichu-gesture-group = 여러 장을 골라서 끌면 한 묶음이 돼요. 정렬하면 묶음이 풀려요.
tichu-gesture-ahead = 차례가 오기 전에 카드를 고르고 ‘미리 내기’를 누르세요. 그때도 낼 수 있으면 내요.
tichu-gesture-pass = ‘계속 패스’를 누르면 트릭이 끝날 때까지 패스해요. 카드를 고르거나, 누가 선언하거나, 소원을 들어줘야 하면 멈춰요.
tichu-key-rank = 그 숫자 카드 한 장 더 고르기 (0은 10)
tichu-key-special = 다음 특수 카드 고르기
tichu-key-select = 카드 고르기, 내려놓기
tichu-key-play = 고른 카드 내기
tichu-key-pass-trick = 이번 트릭 계속 패스
tichu-key-call = 티츄, 라지 티츄 선언
tichu-key-next = 선언 없이 6장 받기, 점수로 건너뛰기
tichu-key-group = 고른 카드 묶기
