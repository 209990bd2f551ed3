"""Tool set-up, export, synthesis and the clock estimate."""
