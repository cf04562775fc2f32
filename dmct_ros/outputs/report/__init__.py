"""A page about a recording, for the owner of the space."""
