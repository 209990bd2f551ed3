"""Compiles formulas into the engine's microcode. docs/microcode.md walks through the passes."""
