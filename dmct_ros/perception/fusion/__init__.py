"""From the views to the floor."""
