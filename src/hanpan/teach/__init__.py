"""The judge, lessons, scripts and the coach. Private."""
