"""Topics, and records as ROS messages."""
