sets-score-parade = A lower score is better.
