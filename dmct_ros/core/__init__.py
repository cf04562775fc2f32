"""Time, geometry, and the records that the stages hand on."""
