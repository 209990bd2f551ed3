"""Plans wide multipliers on DSP blocks, and writes their wiring."""
