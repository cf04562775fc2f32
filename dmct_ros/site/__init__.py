"""An installation: its cameras, its floor and the file that describes them."""
