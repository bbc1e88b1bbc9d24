sets-score-parade = 점수는 낮을수록 좋아요.
