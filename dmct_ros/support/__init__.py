"""Plumbing that knows nothing of people: files, tables, threads and exits."""
