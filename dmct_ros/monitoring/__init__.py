"""Noticing, from the people seen, that a calibration or a camera is wrong."""
