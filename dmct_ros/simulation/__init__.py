"""Walking figures in a furnished room, seen through any site's cameras."""
