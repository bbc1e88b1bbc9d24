## The board

board-value-parade = Winning chances
board-value-about-parade = Winning chances are in percent.
coach-lost-parade = mistakes cost { $size }%

## The review

coach-graph-parade = Winning chances
coach-result-parade = score { $points }
coach-mistake-parade = chances −{ $size }%
coach-good-parade = chances +{ $size }%
coach-table-parade = Line
coach-scale-parade = The chances are estimates, against a mix of plain and shrewd players.

## Kinds of mistake

mistake-majority = A majority missed
