"""The game's rules written the slow, obvious way, to check the fast code against."""

from functools import cache
from itertools import product


def plain_score(secret, guess):
    misses = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    spare, blows = [s for s, _ in misses], 0
    for _, digit in misses:
        if digit in spare:
            spare.remove(digit)
            blows += 1
    return len(secret) - len(misses), blows


@cache
def plain_codes(rules):
    codes = ("".join(digits) for digits in product(rules.symbols, repeat=rules.length))
    return [
        code
        for code in codes
        if (rules.repeats or len(set(code)) == rules.length)
        and (rules.leading_zero or code[0] != "0")
    ]


def plain_candidates(rules, clues, lies=0):
    return [
        code
        for code in plain_codes(rules)
        if sum(plain_score(code, guess) != tuple(said) for guess, said in clues) <= lies
    ]
