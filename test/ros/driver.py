"""A best-effort driver of raw 720p: driver.py TOPIC."""

import sys
import time
from array import array

import rclpy
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image

rclpy.init()
node = rclpy.create_node("driver")
outlet = node.create_publisher(Image, sys.argv[1], qos_profile_sensor_data)
image = Image(height=720, width=1280, step=3840, encoding="bgr8", data=array("B", bytes(2764800)))
while True:
    image.header.stamp = node.get_clock().now().to_msg()
    outlet.publish(image)
    time.sleep(0.1)
