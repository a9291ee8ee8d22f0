"""TimeML, inline and stand-off. Both forms are read and written by way of one `Markup`."""
