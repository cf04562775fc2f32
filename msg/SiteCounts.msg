# Totals since the events node started.
std_msgs/Header header
ZoneCount scene
ZoneCount[] zones
LineCount[] lines
