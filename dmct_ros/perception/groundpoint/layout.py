"""What the ground-point network's output channels mean."""

GROUND = 0  # logit of the paper's ground-point heatmap
NECK = 1  # logit of a heatmap of necks, which stay in sight when feet do not
LOG_SIZE = 2  # of the person whose neck is here, in units of TYPICAL_SIZE
TO_GROUND = slice(3, 5)  # from this cell to their ground point, in units of their size
TO_HEAD = slice(5, 7)  # likewise, to the top of their head
LOG_ERROR = slice(7, 9)  # mean absolute error of TO_GROUND, in units of TYPICAL_ERROR
CHANNELS = 9

TYPICAL_SIZE = 80.0  # pixels
TYPICAL_ERROR = 0.05
SIDE_STEP = 32  # input sides are multiples of this
