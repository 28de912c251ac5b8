"""The Hit & Blow solver. Codes are strings.

A wrong type raises `TypeError`, and a wrong value `ValueError`.

The names exported here are the public interface. The submodules are internal.
"""

from hitblow.deduction import candidates, partition
from hitblow.lies import conflict
from hitblow.riddles.making import riddle
from hitblow.rules import PRESETS, Clue, Rules, Score, score
from hitblow.scores import parse_score
from hitblow.solver.evaluation import evaluate
from hitblow.solver.strategies import next_guess

__version__ = "2.0.0"

__all__ = [
    "PRESETS",
    "Clue",
    "Rules",
    "Score",
    "candidates",
    "conflict",
    "evaluate",
    "next_guess",
    "parse_score",
    "partition",
    "riddle",
    "score",
]
