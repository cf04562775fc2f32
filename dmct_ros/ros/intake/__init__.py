"""From live cameras to frame sets."""
