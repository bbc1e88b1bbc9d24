sets-score-tichu = A score is your team's points less the other team's.
