"""An expedition: its map, its state, and the one pure function that steps it."""
