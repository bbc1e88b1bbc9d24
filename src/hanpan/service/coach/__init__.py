"""The coach's routes: hints, reviews, second tries, daily deals and challenges."""
