"""Checking what a program passes in, so that an error names the argument."""

from typing import Any

import numpy as np


def check_type(name: str, value: object, kind: Any, expected: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def as_integer(name: str, value: Any) -> int:
    """Return Python's or NumPy's integer as a plain one, and refuse any other type."""
    check_type(name, value, int | np.integer, "an integer")
    return int(value)


def as_flag(name: str, value: object) -> bool:
    """Return Python's or NumPy's boolean as a plain one, and refuse any other type."""
    check_type(name, value, bool | np.bool_, "True or False")
    return bool(value)
