"""The one error that bad input raises, and the reasons it can carry."""

from enum import Enum


class Reason(Enum):
    """Why something was refused. The values are for programmers and logs, not for players."""

    BAD_LENGTH = "a code has 3 to 5 digits"
    BAD_DIGITS = "the symbols must be two or more different digits"
    TOO_FEW_DIGITS = "too few digits to fill a code without repeats"
    AMBIGUOUS_DIGITS = "this could be a count of digits or a list of them"
    BACKWARDS_RANGE = "a range of digits runs from low to high"
    TOO_MANY_COLOURS = "the rules have more symbols than there are colours"

    TOO_LONG = "the text is past the length limit"
    NOT_A_CODE = "a code is made of digits"
    WRONG_LENGTH = "the code has the wrong number of digits"
    FOREIGN_DIGIT = "the code has a digit that the rules leave out"
    REPEATED_DIGIT = "the code repeats a digit"
    LEADING_ZERO = "the code starts with zero"
    NOT_COLOURS = "the text is not a row of this game's colours"
    ILLEGAL_PEGS = "the pegs break the rules"

    NOT_A_SCORE = "the text is not a score"
    CODE_FOR_SCORE = "the text is a code, not a score"
    HALF_A_SCORE = "one number alone could be either part of a score"
    PART_TWICE = "the same part of the score is given twice"
    MIXED_SCORING = "the score mixes blows with right or placed digits"
    SCORE_TOO_BIG = "the score counts more digits than a code has"
    PLACED_OVER_RIGHT = "more digits are in place than are right"
    LONE_BLOW = "with every other digit a hit, the last one cannot be a blow"
    IMPOSSIBLE_SCORE = "no two codes give this score"
    NO_CANDIDATES = "no code fits the clues"
    NOT_A_CLUE = "a clue is a guess and then its score"
    TWO_READINGS = "the score can be read in two ways"
    TWO_TABLES = "the text has the tables of two games"
    TOO_MANY_CLUES = "the clues are past their limit"
    NOTHING_TO_ASK = "every guess has its score"
    NO_SUCH_RIDDLE = "no riddle of that level was found on these rules"

    GAME_OVER = "the game is over"
    NOT_YOUR_GAME = "the game belongs to someone else"
    NOT_YOUR_DUEL = "the duel is between other people"
    CHALLENGE_TAKEN = "someone else was first to accept the open challenge"
    NOT_THE_STARTER = "only its starter or a moderator can stop a shared game"
    NO_GUESS_WAITING = "no guess is waiting for an answer"
    NO_SUCH_TURN = "that turn has not been answered"
    NOTHING_TO_UNDO = "no answer has been given"
    NOT_CALLED_OUT = "the answers do not conflict"
    SECRET_BREAKS_RULES = "the revealed secret is not a legal code"
    REPEATED_GUESS = "that guess has been made"
    SECRET_CHOSEN = "the player has chosen a secret already"
    NOT_STARTED = "a secret has yet to be chosen"
    STILL_CHOOSING = "the starter has not chosen the secret yet"
    OWN_SECRET = "whoever set a secret cannot hunt it"
    NOT_YOUR_TURN = "it is the other player's turn"
    NO_LIE_TO_FIND = "the bot tells no lie in this game, or has confessed it"
    CANNOT_OBJECT = "that turn is known to be true"
    RIDDLE_DONE = "the player has solved the riddle, or used every try"
    RIDDLE_FULL = "the riddle has as many solvers as it can"
    ROUND_NOT_BEGUN = "the race is in its lobby, or between rounds"
    ROUND_OVER = "the move was meant for a round that has ended"
    TOO_SOON_TO_START = "only its starter can start a new lobby"
    RACE_RUN = "the racer has found the secret, used every guess, or given up"
    RACE_FULL = "the race has as many racers as it can"


class Refusal(ValueError):
    """Input or a move that cannot be accepted. Nothing has changed.

    A cause that only the bot can give is its own sentence, in place of a `Reason`.
    `facts` holds what a message needs to name the cause. It never holds a live secret.
    """

    def __init__(self, reason: Reason | str, **facts: object) -> None:
        super().__init__(reason.value if isinstance(reason, Reason) else reason)
        self.reason = reason
        self.facts = facts
