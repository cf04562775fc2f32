"""Recordings: bags, scene folders, videos and data sets."""
