"""The release that this is. The build reads it from here."""

VERSION = "2.0.0"
