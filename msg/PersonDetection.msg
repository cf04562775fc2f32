geometry_msgs/Point position  # on the floor
float64[4] covariance         # xx, xy, yx, yy
float64 confidence            # 0 to 1

# This person's sightings in the ViewHeatmapArray of the same stamp, counted on through its views.
uint32[] sightings
