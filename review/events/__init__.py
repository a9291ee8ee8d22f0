"""The Events page: searching events, documents and flags, and deciding suggestions in bulk."""
