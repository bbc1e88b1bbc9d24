## Standings

club-count-tichu_called = Tichus called
club-count-tichu_made = Tichus made
