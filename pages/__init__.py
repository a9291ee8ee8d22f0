"""One thin module for each screen. Each has a `render()`."""
