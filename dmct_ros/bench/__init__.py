"""Timing the stages, the pipeline and the peers."""
