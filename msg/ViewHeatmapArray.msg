std_msgs/Header header  # the capture time, and the site's frame
ViewHeatmap[] views     # of the cameras that had a frame
