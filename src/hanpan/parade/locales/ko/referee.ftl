referee-title-parade = 퍼레이드 심판

referee-colour = 색
referee-line = 행렬 맨 앞부터 → 낸 카드는 맨 끝에
referee-give-line = 행렬의 카드를 맨 앞부터 차례로 누르고, 낼 카드를 마지막에 눌러 주세요.
referee-remove = { $card } 빼기
referee-fate-played = 낸 카드
referee-fate-safe = 안전
referee-fate-colour = 같은 색
referee-fate-value = { $value } 이하

## What can I play?

hand-fill-parade-hand =
    { $count ->
        [4] 다섯 번째 카드가 있으면 눌러 주세요.
        [5] 5장을 모두 골랐어요.
       *[other] 손에 든 카드마다 색을 고르고 숫자를 눌러 주세요.
    }
hand-fill-parade-line = 이제 행렬의 카드를 맨 앞부터 차례로 눌러 주세요.
hand-fill-parade-other = 다른 사람이 낸 카드를 한 장씩 눌러 주세요.
hand-line = 행렬(맨 앞부터)
hand-edit-line = 행렬 고치기
hand-other = 남이 낸 카드
hand-lay = 행렬에 놓기
hand-laid =
    { $count ->
        [0] { $card }: 행렬에서 빠진 카드가 없어요.
       *[other] { $card }: 행렬에서 { $count }장이 빠졌어요.
    }
hand-already-laid = { $card } 카드는 이미 행렬이나 내 손에 있어요.
hand-only-five = 카드는 5장까지만 들 수 있어요.
hand-takes = { $count }장
hand-points = 벌점 { $points }
hand-takes-nothing = 안 가져와요
