"""Frame sets from recordings, and the synchroniser that forms them."""
