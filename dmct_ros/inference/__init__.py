"""Model folders, devices, runtimes and the shipped weights."""
