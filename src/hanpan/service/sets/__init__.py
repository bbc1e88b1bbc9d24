"""Sets of deals, which everybody plays from the same seat against the same bots."""
