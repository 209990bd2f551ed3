"""Writes the files under generated/. Needs the `generate` extra; no command of the product does."""
