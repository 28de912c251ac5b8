"""A score in the English of lock riddles: "two digits are right, but only one is in its place"."""

import re

from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score
from hitblow.scores import check_score

_SPOT = r"(?:place|position|spot|location|slot)s?"
_AT = r"(?:(?:in|at) (?:its |their |the |a |an )?)"
_PLACED = (
    rf"{_AT}?(?:right|correct|proper|own) {_SPOT}|{_AT}{_SPOT}"
    r"|(?:well|correctly|rightly|properly|right|correct) (?:placed|positioned)|placed correctly"
    r"|exact"
)
_MISPLACED = (
    rf"(?:not|isn t|aren t) (?:{_PLACED})|{_AT}?(?:wrong|incorrect|different|another) {_SPOT}"
    r"|(?:wrong|wrongly|incorrectly|badly) (?:placed|positioned)|placed (?:wrongly|incorrectly)"
    r"|misplaced|out of place|partial|near"
)
# Each phrase becomes one sign. Case matters, so that no word can pass for a sign.
_SIGNS = {
    "M": _MISPLACED,
    "P": _PLACED,
    "R": "right|correct",
    "W": "wrong|incorrect",
    "A": "all (?:three|four|five)|all|both|each|everything",
    "O": "others?(?: one| two)?|rest",
    "0": "no|none|nothing|neither|zero",
    **{str(n): word for n, word in enumerate(("one", "two", "three", "four", "five"), 1)},
    "": "digits?|numbers?|pegs?|colou?rs?|is|are|and|but|of|them|these|they|it|s|the|only|just",
}


def read_sentence(text: str, rules: Rules) -> tuple[Score, str]:
    """The score, and the text after its sentence. A word that is not known is never skipped."""
    found = re.match(r"\W*([^\n.!(|]*)", text)
    assert found is not None
    signs = " ".join(re.findall(r"\w+", found[1]))
    if not re.search(r"\b(?:is|are|but|of)\b", signs):  # in "2 right, 1 misplaced", right is placed
        signs = re.sub(r"^(\w+) (?:right|correct) (\w+ misplaced)$", r"\1 exact \2", signs)
    for sign, phrases in _SIGNS.items():
        signs = re.sub(rf"\b(?:{phrases})\b", sign, signs)
    if not re.fullmatch(r"(?:[\dAO]+[RWPM]+)+", signs := signs.replace(" ", "")):
        raise Refusal(Reason.NOT_A_SCORE if text.strip(" \n,;") else Reason.NOT_A_CLUE)
    check_score(score := _score(signs, rules.length), rules)
    return score, text[found.end() :]


def _score(signs: str, length: int) -> Score:
    if signs in ("0R", "AW"):
        return Score(0, 0)
    signs = re.sub(r"^A", str(length), signs).replace("RA", "R")  # "both" repeats the count
    if parts := re.fullmatch(r"(\d)R(\d)R?P(?:([\dO])R?M)?", signs):  # the total comes first
        right, hits = int(parts[1]), int(parts[2])
        if hits <= right and parts[3] in (None, "O", str(right - hits)):
            return Score(hits, right - hits)
    elif parts := re.fullmatch(r"(\d)R(\d)R?M([\dO])R?P", signs):
        right, blows = int(parts[1]), int(parts[2])
        if blows <= right and parts[3] in ("O", str(right - blows)):
            return Score(right - blows, blows)
    elif re.fullmatch(r"[1-5]R?([PM])(?:\dR?(?!\1)[PM])?|0R?([PM])\dR?(?!\2)[PM]", signs):
        counts = {where: int(count) for count, where in re.findall(r"(\d)R?([PM])", signs)}
        return Score(counts.get("P", 0), counts.get("M", 0))
    raise Refusal(Reason.HALF_A_SCORE if re.fullmatch(r"\dR", signs) else Reason.TWO_READINGS)
