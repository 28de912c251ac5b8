"""Everything left to chance, from the system's secure source."""

import secrets

from hitblow.rules import Rules, may_follow


def new_seed() -> int:
    return secrets.randbits(31)


def new_secret(rules: Rules) -> str:
    """Any legal code is as likely as any other. It is drawn without listing them all."""
    code = ""
    for _ in range(rules.length):
        left = [digit for digit in rules.symbols if may_follow(code, digit, rules)]
        code += left[secrets.randbelow(len(left))]
    return code
