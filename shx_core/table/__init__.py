"""The Table: trackers and both kinds of challenge, for a party that plays on paper."""
