"""`dmct calibrate`: making or mending a site file."""
