"""The `htr` command."""
