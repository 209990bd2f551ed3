"""The formulas, one protocol a file. `protected` has their hardened forms."""
