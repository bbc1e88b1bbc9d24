"""What a page needs for a player's progress. The progress itself is kept by the page, on the device."""
