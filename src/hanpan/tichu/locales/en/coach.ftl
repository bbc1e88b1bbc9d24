## The board

board-value-tichu = Expected points
board-value-about-tichu = Expected points are the team's lead in this round.
coach-lost-tichu = mistakes cost { $size } points

## The review

coach-graph-tichu = Expected lead
coach-result-tichu = point difference { $points }
coach-mistake-tichu = about { $size } points lost
coach-good-tichu = about { $size } points gained
coach-table-tichu = Table
coach-scale-tichu = Near the end of a match, points count for more or less, as they matter for winning it.

## Kinds of mistake

mistake-exchange = A poor exchange
mistake-gift = The Dragon's trick to the wrong opponent
mistake-wish = A poor wish
mistake-bomb-held = A bomb held back
mistake-bomb-wasted = A bomb wasted
