string ENTER_SCENE=enter_scene
string LEAVE_SCENE=leave_scene
string ENTER_ZONE=enter_zone
string LEAVE_ZONE=leave_zone
string CROSS_LINE=cross_line

std_msgs/Header header        # when it happened, which is a little before it is certain and sent
string type
uint64 id                     # of the track
geometry_msgs/Point position
string name                   # of the zone or line
string direction              # "left" or "right", looking from the line's first point to its second
float32 dwell                 # seconds since entering, on leaving a zone or the scene
