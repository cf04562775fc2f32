"""What tracks amount to: entries, exits, crossings and their counts."""
