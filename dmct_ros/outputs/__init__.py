"""Results as files, messages, pictures and reports."""
