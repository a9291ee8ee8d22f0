"""The results as tables of text, which the page, the HTML file and the terminal all show."""
