"""The network that plays Tichu: what it sees, how it is evaluated, and how it decides."""
