"""Logging in, and checking rights on every request."""
