# Copy this, change it, and launch with params:=FILE. `dmct parameters` lists every name.
/**:
  ros__parameters:
    person_pixels: 60
    birth_threshold: 0.75
