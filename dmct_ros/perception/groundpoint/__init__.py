"""From camera images to ground-point heatmaps and sightings."""
