"""brat stand-off: a `.txt` and an `.ann` file for each document, and one `annotation.conf`."""
