"""The steps of the build. `build.py` is the way in."""
