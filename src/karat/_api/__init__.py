"""What `karat.__all__` offers."""
