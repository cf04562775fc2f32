"""The `dmct` command, one file for each subcommand."""
