"""A thin node for each stage."""
