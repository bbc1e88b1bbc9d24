## The board

board-value-parade = 이길 가능성
board-value-about-parade = 이길 가능성은 퍼센트예요.
coach-lost-parade = 실수로 { $size }% 손해

## The review

coach-graph-parade = 이길 가능성
coach-result-parade = { $points }점
coach-mistake-parade = 가능성 −{ $size }%p
coach-good-parade = 가능성 +{ $size }%p
coach-table-parade = 행렬
coach-scale-parade = 가능성은 초보와 고수가 섞인 상대를 가정한 어림값이에요.

## Kinds of mistake

mistake-majority = 색을 가장 많이 모을 기회를 놓침
