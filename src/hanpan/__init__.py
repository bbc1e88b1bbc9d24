"""Learn, play and score Tichu and Parade."""
