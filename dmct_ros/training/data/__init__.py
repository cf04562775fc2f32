"""Labelled crops and their targets, from photos, recordings and simulation."""
