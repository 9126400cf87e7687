"""What a pack may say, declared once. The reader, the reference and `shx schema` follow it."""
