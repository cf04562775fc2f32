# A usb_cam and a RealSense. Replace the poses with `dmct calibrate`.
version: 1
frame: map
area: [[0, 0], [5, 0], [5, 4], [0, 4]]
cameras:
  # ros2 run usb_cam usb_cam_node_exe --ros-args -r __ns:=/webcam
  # Until it is calibrated, its camera_info is empty or a sample, so the intrinsics are given here.
  webcam:
    topic: /webcam/image_raw
    size: [640, 480]
    intrinsics: [550, 550, 320, 240]
    position: [0, 0, 2.4]
    orientation: [-0.7505, 0.3606, -0.2399, 0.4993]
  # ros2 launch realsense2_camera rs_launch.py
  realsense:
    topic: /camera/camera/color/image_raw
    position: [5, 4, 2.4]
    orientation: [0.3606, 0.7505, -0.4993, -0.2399]
