"""How well a trigger detector that is trained on one corpus does on another."""

SEEDS = 3
MOST_SEEDS = 10
