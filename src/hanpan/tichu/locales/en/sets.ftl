sets-deal-note-tichu = Your team's points less the other team's. Higher is better.
