"""Scores for tracks against truth."""
