## The board

board-value-parade = Outlook
board-value-about-parade = The outlook runs from 0 to 100. It counts mostly winning, and partly the lead in points.
coach-lost-parade = mistakes cost { $size } in outlook

## The review

coach-graph-parade = Winning chances
coach-result-parade = score { $points }
coach-mistake-parade = outlook −{ $size }
coach-good-parade = outlook +{ $size }
coach-table-parade = Line
coach-scale-parade = The chances are estimates, against strong players. A move is judged by its outlook, from 0 to 100, which also counts the lead in points.

## Kinds of mistake

mistake-majority = A majority missed
