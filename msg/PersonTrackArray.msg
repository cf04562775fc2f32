std_msgs/Header header  # the capture time, and the site's frame
PersonTrack[] tracks
