"""Key, signature and job files."""
