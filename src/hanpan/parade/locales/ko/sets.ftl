sets-deal-note-parade = 낮을수록 좋아요.
