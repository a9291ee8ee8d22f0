"""The designer's workbench: editing, preview, advice, map and history."""
