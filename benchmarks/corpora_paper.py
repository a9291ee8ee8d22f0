"""The figures of Caselli and Bos (2023) for TempEval-3 and MEANTIME. A pair is (train, test)."""

PARTS_OF_SPEECH = {"TE3": (8141, 2268, 165, 0, 29, 0), "MNT": (2128, 1111, 95, 32, 96, 111)}
"""Table 3, train: verbs, nouns, adjectives, pronouns, others, and events of several tokens."""

SIZES = {"TE3": (106_982, 11_875), "MNT": (13_874, 4096)}
"""Table 4: tokens and events."""

SIMILARITY = {
    ("TE3", "TE3"): (0.361, 0.3252),
    ("TE3", "MNT"): (0.467, 0.2615),
    ("MNT", "TE3"): (0.422, 0.6413),
    ("MNT", "MNT"): (0.273, 0.0216),
}
"""Tables 5 and 6: divergence and out-of-vocabulary rate."""

EXPECTED_F1 = {("TE3", "MNT"): 0.940, ("MNT", "TE3"): 0.805}
"""Table 7."""

SCORES = {
    ("TE3", "TE3"): (0.778, 0.867, 0.820),
    ("TE3", "MNT"): (0.923, 0.671, 0.777),
    ("MNT", "TE3"): (0.566, 0.898, 0.693),
    ("MNT", "MNT"): (0.991, 0.995, 0.993),
    ("TE3+MNT", "TE3"): (0.761, 0.871, 0.812),
    ("TE3+MNT", "MNT"): (0.963, 0.939, 0.951),
}
"""Tables 8 and 9: precision, recall and F1."""

VERBS_AND_NOUNS = {
    ("TE3", "TE3"): (0.873, 0.668),
    ("TE3", "MNT"): (0.872, 0.634),
    ("MNT", "TE3"): (0.807, 0.546),
    ("MNT", "MNT"): (0.960, 0.986),
}
"""Table 10: F1 of the best of five runs."""

AMBIGUITY = {"TE3": (0.813, 0.919, 0.668), "MNT": (0.902, 0.966, 0.884)}
"""Table 11: overall, verbs and nouns."""
