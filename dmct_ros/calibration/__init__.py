"""Making, mending and checking site files."""
