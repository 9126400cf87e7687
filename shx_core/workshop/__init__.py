"""What an author's editor needs to know of a pack that is still being written."""
