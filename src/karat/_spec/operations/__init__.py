"""The description of each operation, one family of protocols a file."""
