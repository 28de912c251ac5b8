"""The Hit & Blow solver. Codes are strings; bad input raises `ValueError`.

The names exported here are the public interface. The submodules are internal.
"""

from hitblow.deduction import candidates
from hitblow.rules import PRESETS, Clue, Rules, Score, score
from hitblow.scores import parse_score
from hitblow.solver.strategies import next_guess

__all__ = ["PRESETS", "Clue", "Rules", "Score", "candidates", "next_guess", "parse_score", "score"]
