sets-deal-note-parade = Lower is better.
