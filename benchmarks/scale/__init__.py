"""A large project beside one a tenth of its size. docs/performance.md gives the method."""
