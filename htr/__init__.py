"""The launcher of the `htr` command. The library is `htr_core`."""
