from seeding import seeded, workspace

__all__ = ["seeded", "workspace"]
