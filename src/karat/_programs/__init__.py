"""The formulas, one protocol a file, and which of them each core runs."""
