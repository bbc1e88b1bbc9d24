## The seats. The right opponent plays next

position-tichu-seat-0 = 나
position-tichu-seat-1 = 오른쪽 상대
position-tichu-seat-2 = 파트너
position-tichu-seat-3 = 왼쪽 상대

## What was not told

assumed-suits = 무늬를 적지 않은 카드는 무늬가 섞인 것으로 봤어요.
assumed-grand = 처음 받은 8장으로 라지 티츄를 정할 차례로 봤어요.
assumed-exchange = 아직 교환하기 전으로 봤어요.
assumed-no-calls = 아무도 선언하지 않은 것으로 봤어요.
assumed-score = 점수는 0 대 0으로 봤어요.
assumed-lead = 내가 선인 것으로 봤어요.
assumed-dog = 개로 선을 넘겨받은 것으로 봤어요.
assumed-trick-won = 내가 낸 카드에 모두 패스해서 다시 내가 선인 것으로 봤어요.
assumed-mahjong-led = 첫 선은 내가 아니니, { JOSA($name, "이/가") } 참새를 낸 것으로 봤어요.
assumed-by = 맨 위 카드는 { JOSA($name, "이/가") } 낸 것으로 봤어요.
assumed-in-turn = 그 아래 카드는 남은 장수에 맞는 한 차례대로 낸 것으로 봤어요.
assumed-phoenix = 바닥의 봉황은 { JOSA(RANK($rank), "으로/로") } 봤어요.
assumed-phoenix-led = 봉황은 선으로 낸 1.5로 봤어요.
assumed-wish-met = { RANK($rank) } 소원은 이번 트릭에서 이미 풀린 것으로 봤어요.
assumed-no-exchange = 내가 준 카드는 누구에게 있는지 모르는 것으로 봤어요.
assumed-given-held = 내가 준 카드는 나왔다고 적은 것 말고는 아직 손에 있는 것으로 봤어요.
assumed-first-out = { JOSA($name, "이/가") } 1등으로 나간 것으로 봤어요.
assumed-count = { $name }의 카드는 { $count }장으로 봤어요.
assumed-unnamed = 적지 않은 카드 { $count }장이 이미 나왔어요. 못 본 카드 중 어느 것이든 될 수 있다고 봤어요.
assumed-points = 지난 트릭의 점수는 고르게 나눠 가진 것으로 봤어요.

## The page

position-more-tichu = 남은 장수, 선언, 소원, 나온 카드, 점수
position-place-hand = 내 손패
position-place-trick =
    { $under ->
        [0] 바닥 카드
       *[other] 바닥 카드(밑에 { $under }장)
    }
position-place-gone = 지난 트릭에 나온 카드
position-place-given = 내가 준 카드
position-place-received = 내가 받은 카드
position-fill-trick =
    { $count ->
        [0] 이겨야 할 카드를 눌러 주세요.
       *[other] 그 위에 더 나왔으면 +를 눌러요.
    }
position-fill-gone = 기억나는 대로 눌러 주세요. 높은 카드가 중요해요.
position-fill-given = { $name }에게 준 카드를 눌러 주세요.
position-fill-received = { $name }에게 받은 카드를 눌러 주세요.
position-fill-exchanged = 3장을 모두 골랐어요.
position-next-play = 그 위에 나온 카드 넣기
position-phase = 정할 것
position-phase-grand = 라지 티츄 할까요?
position-phase-exchange = 뭘 줄까요?
position-phase-play = 뭘 낼까요?
position-by = 낸 사람
position-count =
    { $count ->
        [0] 나감
       *[other] { $count }장
    }
position-count-of = { $name }의 남은 카드
position-call-of = { $name }의 선언
position-score = 이번 라운드 전 두 팀 점수
position-us = 우리
position-them = 상대
