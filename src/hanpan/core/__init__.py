"""What every game shares. Private, and standard library only."""
