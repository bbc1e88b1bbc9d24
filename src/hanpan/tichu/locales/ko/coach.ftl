## The board

board-value-tichu = 기대 점수
board-value-about-tichu = 기대 점수는 이번 라운드에서 우리 팀이 앞설 점수예요.
coach-lost-tichu = 실수로 { $size }점 손해

## The review

coach-graph-tichu = 예상 점수 차
coach-result-tichu = 점수 차 { $points }
coach-mistake-tichu = 약 { $size }점 손해
coach-good-tichu = 약 { $size }점 이득
coach-table-tichu = 바닥
coach-scale-tichu = 게임 막바지에는 승패에 미치는 영향에 따라 점수를 더 크게, 또는 더 작게 쳐요.

## Kinds of mistake

mistake-exchange = 아쉬운 카드 교환
mistake-gift = 용 트릭을 잘못 줌
mistake-wish = 아쉬운 소원
mistake-bomb-held = 폭탄을 너무 아낌
mistake-bomb-wasted = 폭탄 낭비
