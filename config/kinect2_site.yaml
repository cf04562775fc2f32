# Kinect V2 devices in the corners of a 5 m by 4 m room, through kinect2_bridge.
# Intrinsics come from each camera_info. Replace the poses with `dmct calibrate`, or delete them
# and publish a TF from `map` to each `kinectN_link`.
version: 1
frame: map
area: [[0, 0], [5, 0], [5, 4], [0, 4]]
cameras:
  kinect1:
    topic: /kinect1/qhd/image_color
    position: [0, 0, 2.4]
    orientation: [-0.7505, 0.3606, -0.2399, 0.4993]
  kinect2:
    topic: /kinect2/qhd/image_color_rect
    position: [5, 0, 2.4]
    orientation: [-0.7505, -0.3606, 0.2399, 0.4993]
  kinect3:
    topic: /kinect3/hd/image_color/compressed
    position: [5, 4, 2.4]
    orientation: [0.3606, 0.7505, -0.4993, -0.2399]
  kinect4:
    topic: /kinect4/sd/image_color_rect
    position: [0, 4, 2.4]
    orientation: [-0.3606, 0.7505, -0.4993, 0.2399]
