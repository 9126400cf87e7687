"""What a release leaves behind, so that every later one can be held to it."""
