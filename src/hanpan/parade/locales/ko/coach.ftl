## The board

board-value-parade = 형세
board-value-about-parade = 형세는 0부터 100까지예요. 주로 승패를 보고, 점수 차도 조금 반영해요.
coach-lost-parade = 실수로 형세 { $size } 손해

## The review

coach-graph-parade = 이길 가능성
coach-result-parade = { $points }점
coach-mistake-parade = 형세 −{ $size }
coach-good-parade = 형세 +{ $size }
coach-table-parade = 행렬
coach-scale-parade = 가능성은 잘하는 상대를 가정한 어림값이에요. 수는 점수 차까지 반영한 형세(0~100)로 평가해요.

## Kinds of mistake

mistake-majority = 색을 가장 많이 모을 기회를 놓침
