"""CoNLL BIO: a token per line with its trigger label last, and a blank line after a sentence."""
