"""The release that this is. The build reads it from here."""

VERSION = "1.1.0"
