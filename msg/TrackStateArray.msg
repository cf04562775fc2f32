std_msgs/Header header  # the capture time, and the site's frame
TrackState[] tracks     # every confirmed track; one that is no longer listed has ended
