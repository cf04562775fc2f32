uint64 id
string kind "person"
geometry_msgs/Point position    # on the floor
geometry_msgs/Vector3 velocity
float64[16] covariance          # row-major, over x, y, vx and vy
float64 confidence              # 0 to 1
float64 age                     # seconds since first detected
bool seen                       # detected in this frame set, or else predicted
