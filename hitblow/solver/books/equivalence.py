"""Telling when two guesses must cost the same, so that the book search tries only one."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

Indices = NDArray[np.int64]

_FREE = -1  # the label of a digit that no earlier guess used


@njit(nogil=True)
def symmetries(
    digits: NDArray[np.uint8], orders: Indices, history: Indices
) -> tuple[Indices, Indices]:
    """The orders of positions, each with its relabelling, that leave every earlier guess as is."""
    labels = np.full((len(orders), 10), _FREE, np.int64)
    holds = np.ones(len(orders), np.bool_)
    for i in range(len(orders)):
        for guess in history:
            for position in range(digits.shape[1]):
                old, new = digits[guess, orders[i, position]], digits[guess, position]
                holds[i] &= labels[i, old] == _FREE or labels[i, old] == new
                labels[i, old] = new
    return orders[holds], labels[holds]


@njit(nogil=True)
def fingerprint(
    digits: NDArray[np.uint8], present: int, guess: int, orders: Indices, labels: Indices
) -> int:
    """A number that equivalent guesses share: the lowest form that any symmetry gives.

    `present` has a bit for each digit that some secret holds. The others all act as one blank.
    """
    lowest = 1 << 62
    for i in range(len(orders)):
        form = 0
        free = named = 0  # four bits a digit: the free digits' names, in order of appearance
        for position in orders[i]:
            digit = digits[guess, position]
            label = labels[i, digit]
            if not present >> digit & 1:
                label = 10
            elif label == _FREE:
                if not free >> 4 * digit & 15:
                    named += 1
                    free |= named << 4 * digit
                label = 10 + (free >> 4 * digit & 15)
            form = form * 16 + label
        lowest = min(lowest, form)
    return lowest
