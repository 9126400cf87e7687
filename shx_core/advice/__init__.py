"""The way home and the bots. They are given a view and the pack's tables, never a seed."""
