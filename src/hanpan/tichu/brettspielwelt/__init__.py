"""Reading the game logs of BrettspielWelt."""
