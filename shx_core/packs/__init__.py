"""Packs: what one holds, how it is read and checked, and where the built-in ones are."""
