"""Writes and gathers the sources of a core."""
