"""Everything left to chance, from the system's secure source."""

import secrets


def new_seed() -> int:
    return secrets.randbits(31)
