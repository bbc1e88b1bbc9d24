"""The coach's routes: hints, reviews and second tries."""
