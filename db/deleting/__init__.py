"""Deleting projects and documents, so that it can be undone.

No row is removed. A project is hidden. Documents move, with all work on them, to a hidden project
of their own, a bin, where no query of their project finds them.
"""
