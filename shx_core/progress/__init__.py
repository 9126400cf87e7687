"""What a player keeps from game to game, and what it opens."""
