"""Many games at once, and one game in hindsight."""
