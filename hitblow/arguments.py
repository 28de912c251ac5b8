"""Checking what a program passes in, so that an error names the argument."""

from numbers import Real
from typing import Any

Seed = int | float | str | bytes | None


def check_type(name: str, value: object, kind: Any, expected: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def as_integer(name: str, value: Any) -> int:
    """A whole number of any type will do, such as 1.0 from a table of results."""
    if not (issubclass(type(value), Real) and value % 1 == 0):
        raise TypeError(f"{name} must be an integer")
    return int(value)


def as_flag(name: str, value: object) -> bool:
    """Text is refused, since "no" would count as true."""
    if isinstance(value, str):
        raise TypeError(f"{name} must be True or False")
    return bool(value)


def as_seed(value: Any) -> Seed:
    """Whatever `random.Random` takes, and NumPy's integers."""
    seed: Seed = value if isinstance(value, Seed) else as_integer("seed", value)
    return seed
