"""Whole designs for development boards: their sources, and the way from those to a bitstream."""
