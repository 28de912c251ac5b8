"""Everything left to chance, from the system's secure source."""

import secrets

from hitblow.codes import all_codes
from hitblow.rules import Rules


def new_seed() -> int:
    return secrets.randbits(31)


def new_secret(rules: Rules) -> str:
    codes = all_codes(rules)
    return codes.text(secrets.randbelow(len(codes)))
