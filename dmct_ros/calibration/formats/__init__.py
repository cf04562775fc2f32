"""Other tools' calibration files, as entries of a site file."""
