"""What a fixed view shows when nobody is there, and what that says of the figures in it."""
