"""Builds a core with Verilator, and drives it through the C driver."""
