"""How compiled code is declared, built and run."""
