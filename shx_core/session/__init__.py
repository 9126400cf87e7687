"""A game is a seed and its actions: replaying them, and writing them as saves and links."""
