"""The runner, which takes a source through the stages to its sinks."""
