"""Installs and runs the outside programs, and caches what they make."""
