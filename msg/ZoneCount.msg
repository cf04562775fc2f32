string name
uint32 inside
uint64 entered
uint64 left
float32 mean_dwell     # seconds, of those who have left
float32 longest_dwell
