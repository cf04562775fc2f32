"""Calibration from people walking: observe, fit each view, join the views, outline the floor."""
