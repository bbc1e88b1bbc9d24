"""Rulings on Tichu disputes."""
