"""The two resolution systems. Nothing here knows of maps or cards."""
