# What one camera contributes to a frame set.
# Boxes are left, top, right, bottom, in pixels of the size that the site file gives.
# A rolled camera's image is turned upright first.
string camera

# The ground-point heatmap (mono8). Its box reaches past the image, to where unseen feet stand.
sensor_msgs/Image heat
int32[4] heat_box

Sightings sightings

# A small picture (bgr8), from which the tracker takes colour histograms.
sensor_msgs/Image colours
int32[4] colour_box
