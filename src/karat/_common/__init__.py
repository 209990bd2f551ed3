"""What every other folder may use: errors, files, progress, templates and integer ranges."""
