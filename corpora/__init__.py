"""The Corpora page: comparing corpora, and the job that trains on them."""
