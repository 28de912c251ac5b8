"""Everything left to chance, from the system's secure source."""

import secrets

from hitblow.rules import Rules, may_follow


def new_seed() -> int:
    return secrets.randbits(31)


def new_secret(rules: Rules) -> str:
    """Choose a secret at random. Every legal code is equally likely."""
    code = ""
    for _ in range(rules.length):
        left = [digit for digit in rules.symbols if may_follow(code, digit, rules)]
        code += left[secrets.randbelow(len(left))]
    return code
