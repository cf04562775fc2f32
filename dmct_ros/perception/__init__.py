"""The stages that turn frames into tracks."""
