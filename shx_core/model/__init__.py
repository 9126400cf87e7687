"""The data that the layers above share: packs, their phrases, and events."""
