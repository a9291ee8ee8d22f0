"""Whether corpora can be used together, after Caselli and Bos (2023)."""
