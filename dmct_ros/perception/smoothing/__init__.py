"""Tracks of a whole recording, which use the future as well as the past."""
