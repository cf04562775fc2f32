"""From floor maps to detected people."""
