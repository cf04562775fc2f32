# People as one camera places them on the floor. Each array has an entry, or a block, for each.
float64[] points       # x, y in metres
float64[] covariances  # xx, xy, yx, yy
float64[] heights      # of the top of the head
float64[] scores       # 0 to 1
