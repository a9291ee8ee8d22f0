"""Finding a person's events, documents and flags. Labels are ids, and spans are code points."""
