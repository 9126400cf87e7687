"""What the page is told, as plain data. None of this is public."""
