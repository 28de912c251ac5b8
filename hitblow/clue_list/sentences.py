"""Reading a score that is said in a sentence, as in a lock riddle."""

import re
from functools import lru_cache

from hitblow.clue_list.words import PHRASES, SENTENCES
from hitblow.rules import Score

UNKNOWN = "?"

_PHRASES = "|".join(f"({pattern.replace(' ', '[ _-]+')})" for _letter, pattern in PHRASES)
# A phrase ends where a word ends, though Japanese, Chinese and Korean ones run together.
_TOKEN = re.compile(rf"(?:{_PHRASES})(?![a-zа-я])|[a-zа-я]+|[^\s,.;:()、。—–-]")


@lru_cache(maxsize=256)
def letters_of(text: str) -> str:
    """Spell a text with a letter for each phrase, such as `2R1P`, and `?` for each unknown word."""
    tokens = _TOKEN.finditer(text.casefold().replace("’", "'"))
    return "".join(PHRASES[each.lastindex - 1][0] if each.lastindex else UNKNOWN for each in tokens)


def sentence_score(text: str) -> Score | None:
    """Return the score that a known sentence gives, or None for any other text."""
    for shape in SENTENCES:
        if found := re.fullmatch(shape, letters_of(text)):
            counts = {part: int(count) for part, count in found.groupdict().items() if count}
            right = counts.get("right", sum(counts.values()))
            hits = counts.get("hits", right - counts.get("blows", 0))
            blows = counts.get("blows", right - hits)
            return Score(hits, blows) if hits + blows == right >= hits else None
    return None
