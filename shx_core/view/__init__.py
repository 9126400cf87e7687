"""What a player may know, and how it is put into words."""
