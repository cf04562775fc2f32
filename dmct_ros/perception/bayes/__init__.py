"""Roth, Koller-Meier and Van Gool's monocular tracker, which needs no weights."""
