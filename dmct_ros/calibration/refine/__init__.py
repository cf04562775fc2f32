"""`dmct calibrate refine`: mending a site that is nearly right, from people walking."""
