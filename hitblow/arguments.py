"""Checking what a program passes in, so that an error names the argument."""

from numbers import Integral


def check_type(name: str, value: object, kind: type, expected: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def check_integer(name: str, value: object) -> None:
    check_type(name, value, Integral, "an integer")


def check_flag(name: str, value: object) -> None:
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False")
