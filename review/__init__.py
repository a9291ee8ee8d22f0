"""The annotator's workbench: a browser component and the routes that it talks to."""
