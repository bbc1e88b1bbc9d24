"""The Tichu bots."""
