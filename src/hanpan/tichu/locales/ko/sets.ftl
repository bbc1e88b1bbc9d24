sets-score-tichu = 점수는 우리 팀 점수에서 상대 팀 점수를 뺀 값이에요.
