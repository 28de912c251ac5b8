"""Every word and sentence that a clue list may hold, besides those of a typed score.

Most are regular expressions. A word that is not here gets its row asked about, so add one only if
it can never mean anything else.
"""

from hitblow.score_words import NUMBERS

# The names of a table's columns. If two could hold the guess, the earlier name wins.
GUESS_NAMES = (
    *("guess", "guesses", "予想", "추측", "猜测", "猜測", "ход"),
    *("input", "attempt", "try", "combination", "number", "code"),
)
SCORE_NAMES = ("score", "result", "answer", "reply", "response", "feedback", "hint", "clue")
PART_NAMES = {  # besides the labels of a typed score, and the phrases below
    **{"P": "hits", "M": "blows", "R": "right", "exact": "hits", "partial": "blows"},
    **{"ヒ": "hits", "ブ": "blows", "숫": "right", "위": "placed"},  # on a narrow board
}
AROUND_A_NAME = r"^(?:your|my|number of|# of|num)[ _]|[ _](?:pegs?|count)$| ?\(\w\)$"

# What shows a short line to be a title, and not the names of the columns below it.
IN_A_TITLE = (
    r"[!?'’&]|\b(?:my|our|the|a(?= \w\w)|and|of|for|from|with|vs|so far|help|please|new|last"
    r"|(?:game|log|note|puzzle|riddle|bull|hit)s?|guesses|clues|results|^round \w+$|history"
    r"|practice|daily|\w+day|tonight|mastermind|numer[o0]n|baseball)\b"
)
GAME_NAME = r"bulls (?:and|&) cows|hits? (?:and|&) blows?"
# A key, such as "H: hit, B: blow", explains letters that stand alone. "A" and "I" may be words.
KEY_LETTER = r"(?<![\w'’])(?![ai] (?!is |for |means )\w|i['’])[a-z](?!\w)"
USUAL_KEYS = ("", "hb", "ab", "sb", "eb", "bc", "bw")  # the letter for hits, then for blows

# Labels and marks that say nothing: before a guess, and between a guess and its score.
BEFORE_A_GUESS = (
    rf"(?<![a-z])(?:{'|'.join(GUESS_NAMES)}|turn|round|move|step|row|clue|hint|no\."
    r"|i|my|you|your|next|enter|guessed|tried|played|is|第)(?![a-z])"
    r'|(?<!-)>|[\s:=,;、|#→•"(){\[\]「]'
)
AFTER_A_ROW_NUMBER = r"st|nd|rd|th|回目|次|회|\."
BEFORE_A_SCORE = (
    rf"(?:{'|'.join(SCORE_NAMES)}|i|you|is|has|have|got|gets|gave|gives|scored"
    r"|結果|结果|결과|ответ)(?![a-z])"
    r"|[-=]+>|[→⇒➡\s:=,;、|/(){}\[\]「」]|^[.?](?=\s)"
    r"|[-–—]\s(?![-+\s]*$)"  # a dash that touches the score, or is among signs, is a minus
)
AFTER_A_SCORE = r"(?<=[\w)])[.!。]|[\s,;、|/)}\]」]"

# What says nothing wherever it stands, and what to put in its place.
DECORATION = (
    (r"[\ufeff\u200b\ufe0f\u20e3]|\(s\)", ""),
    (r"\*\*(\w[^*\n]*)\*\*", r"\1"),
    ("[`“”]", " "),
    (r"(?m)^(?=.*\||.*\S{6})[ |:+=_─-╿-]+$", ""),  # a rule across a table
    (r"(?i)\A(\D*)1a2b(?=\D*\n.*\d{3}.*\d)", r"\1"),  # the game's name, in a title
    (r"\b(?:20\d\d[-/.]\d\d[-/.]\d\d|\d\d?([/.])\d\d?\1(?:20\d\d))\b", "…"),  # a date
)

NOT_INITIALS = "wrong|know|work|row|now|won"  # though each letter is the initial of a colour

# How the bot heads a riddle, before its level.
RIDDLE_TITLE = "lock riddle|カギ開けパズル|자물쇠 퀴즈|кодовый замок|密码锁谜题|密碼鎖謎題"

_SPOT = "(?:place|position|spot|location|slot)s?"
_IN = "(?:(?:in|at|on) (?:its |their |the |a |an )?)"
_IN_PLACE = (
    f"{_IN}?(?:right|correct|proper|own) {_SPOT}|{_IN}{_SPOT}"
    "|(?:well|correctly|rightly|properly) (?:placed|positioned)|(?:placed|positioned) correctly"
)
_OUT_OF_PLACE = (
    f"(?:not|isn't|aren't) (?:{_IN_PLACE})|{_IN}?(?:wrong|incorrect|different) {_SPOT}"
    "|(?:wrong|wrongly|incorrectly|badly) (?:placed|positioned)|misplaced|out of place"
    "|(?:placed|positioned) (?:wrongly|incorrectly)"
)
_BOTH = "(?:both|all|each)(?: (?:three|four|five))?"

# The phrases of a sentence, by the letter that stands for them in SENTENCES. The first to match is
# taken. Other languages than English have only what the bot's own riddles say.
PHRASES = (
    ("X", "no match(?:es)?|当たりなし|맞은 것 없음|нет ничего верного|一[个個]都不[对對]"),
    ("M", _OUT_OF_PLACE),
    ("M", r"位置[がは]違う|자리는 (?:모두 )?틀림|не на сво\w+ мест\w+|位置都?不[对對]"),
    ("P", _IN_PLACE),
    ("P", r"位置[がも]合っている|자리도 (?:모두 )?맞음|на сво\w+ мест\w+|位置也都?[对對]"),
    ("R", "right|correct|当たり|맞음|верн[аы]|正[确確]"),
    ("W", "wrong|incorrect"),
    ("A", f"{_BOTH}|everything|どれも"),
    ("O", "others?(?: one)?|rest"),
    ("?", "(?:and|but) of"),  # which has lost its number
    ("", "digits?|numbers?|pegs?|colou?rs?|them|these|they|it's|it|the|there"),
    ("", "is|are|but|and|of|only|just|also"),
    ("", "数字|ピン|そのうち|だが|が|で|は|つ|숫자|구슬|그중|개|는"),
    ("", "цифр[аы]?|фиш(?:ка|ки|ек)|из них|сто[ия]т|но|и|數字|棋子|[颜顏]色|其中|但|[个個枚顆]"),
    ("0", "nothing|none|neither|no"),
    ("1", "another(?: one)?"),
    *((digit, word) for word, digit in NUMBERS.items()),
    *((digit, digit) for digit in "012345"),
)

# The shapes of a sentence. Any two of hits, blows and right give its score.
SENTENCES = (
    "X|0R|AW",  # nothing is right; all are wrong
    "(?P<right>(?P<hits>[1-5]))RA?P",  # two are right, and both are in place
    "(?P<right>(?P<blows>[1-5]))R(?:A?M|0P)",  # two are right, but misplaced
    r"(?P<right>\d)R(?P<hits>\d)P(?:(?:O|(?P<blows>\d))M)?",  # two are right, one is in place
    r"(?P<right>\d)R(?P<blows>\d)M(?:O|(?P<hits>\d))P",
    r"(?P<hits>\d)R?P(?P<blows>\d)R?M",  # one is in place, and two are misplaced
    r"(?P<blows>\d)R?M(?P<hits>\d)R?P",
    r"P(?P<hits>\d)M(?P<blows>\d)",  # right place: 1, wrong place: 2
    r"M(?P<blows>\d)P(?P<hits>\d)",
)
