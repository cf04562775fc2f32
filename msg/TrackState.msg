uint8 SEEN=0      # detected in this frame set
uint8 COASTING=1  # missed, but still reported
uint8 LOST=2      # no longer reported, but it may be found again

uint64 id
geometry_msgs/Point position  # on the floor, inside the area or not; predicted unless SEEN
uint8 state
geometry_msgs/Point origin    # where it was first detected, if under a second ago; else its position
