"""How people look, which helps the tracker to tell them apart."""
