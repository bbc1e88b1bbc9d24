"""The tables that are in memory, with their connections and clocks."""
