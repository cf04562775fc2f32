"""The ROS halves of the commands that drive or inspect a live graph."""
