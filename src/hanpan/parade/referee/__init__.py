"""Rulings on Parade disputes."""
