"""Every refusal in words."""

from hitblow.refusals import Reason, Refusal
from hitblow.text.language import N_, Language
from hitblow.text.terms import REPEATS_RULE, digit_range, mention, rules_line
from hitblow.variant import Variant

SENTENCES = {
    Reason.BAD_LENGTH: N_("The length must be {least} to {most} digits."),
    Reason.BAD_DIGITS: N_("Give two or more digits from 0 to 9, each once, like 1-6 or 13579."),
    Reason.TOO_FEW_DIGITS: N_(
        "{digits} digits cannot fill {length} places without repeats: allow repeats or add digits."
    ),
    Reason.AMBIGUOUS_DIGITS: N_("Say which digits, not how many: a range like 0-9 or 1-6."),
    Reason.BACKWARDS_RANGE: N_("That range runs backwards: put the lower digit first, like 1-6."),
    Reason.TOO_MANY_COLOURS: N_(
        "There are only {most} colours: choose the mastermind rules, or digits such as 1-6."
    ),
    Reason.NOT_COLOURS: N_("I need colours from {colours}: as emoji, names or initials."),
    Reason.ILLEGAL_PEGS: N_("Those pegs do not fit the rules. {variant}"),
    Reason.MIXED_SCORING: N_(
        "That mixes two conventions: give hits and blows, or else right and placed."
    ),
    Reason.TOO_LONG: N_("That is too long: I read {most} characters at most."),
    Reason.NOT_A_CODE: N_("I need a number, written in digits only."),
    Reason.WRONG_LENGTH: N_("The number must have {length} digits."),
    Reason.FOREIGN_DIGIT: N_("This game uses only the digits {symbols}."),
    Reason.REPEATED_DIGIT: N_("No digit may appear twice in this game."),
    Reason.LEADING_ZERO: N_("The number may not start with 0 in this game."),
    Reason.NOT_A_SCORE: N_("I could not read that as a score: give two numbers, like 2 1."),
    Reason.CODE_FOR_SCORE: N_(
        "That looks like a guess, but I need a score: two numbers, like 2 1."
    ),
    Reason.HALF_A_SCORE: N_("One number is only half a score: give both, like 2 0."),
    Reason.PART_TWICE: N_("That gives the same part of the score twice: give each part once."),
    Reason.SCORE_TOO_BIG: N_("That score counts more than the secret's {length} places."),
    Reason.PLACED_OVER_RIGHT: N_(
        "More cannot be in place than are right: say how many are right first."
    ),
    Reason.LONE_BLOW: N_(
        "That score cannot happen: with all the others in place, "
        "the last one has no wrong place to be in."
    ),
    Reason.IMPOSSIBLE_SCORE: N_("That score cannot happen under these rules, so check it again."),
    Reason.NO_CANDIDATES: N_("No secret fits those answers."),
    Reason.NOT_A_CLUE: N_("A clue is a guess and then its score, like 1234 1H2B."),
    Reason.TWO_READINGS: N_("That score can be read in two ways: write it like 1H2B."),
    Reason.TWO_TABLES: N_("That has two players' guesses: give me only one of the tables."),
    Reason.TOO_MANY_CLUES: N_("I take {most} clues at most, so the rest were left out."),
    Reason.NOTHING_TO_ASK: N_("Every guess already has its score."),
    Reason.GAME_OVER: N_("That game is over."),
    Reason.NOT_YOUR_GAME: N_("This is {player}'s game. Yours are under `/hitblow play`."),
    Reason.NOT_YOUR_DUEL: N_(
        "This duel is between {player} and {opponent}. Your games are under `/hitblow play`."
    ),
    Reason.CHALLENGE_TAKEN: N_(
        "{opponent} was first to accept, so this duel is between them and {player}."
    ),
    Reason.NOT_THE_STARTER: N_("Only {player}, who started it, or a moderator can end this game."),
    Reason.NO_GUESS_WAITING: N_(
        "No guess is waiting: correct an answer, undo, reveal your secret, or give up."
    ),
    Reason.NO_SUCH_TURN: N_("You have not answered that turn."),
    Reason.NOTHING_TO_UNDO: N_("There is no answer to take back yet."),
    Reason.NOT_CALLED_OUT: N_("Your answers still add up, so keep your secret for now."),
    Reason.SECRET_BREAKS_RULES: N_(
        "That breaks the rules, so if it was yours I could never have found it. {why}"
    ),
    Reason.REPEATED_GUESS: N_("That was already guess {turn}, so it does not count: try another."),
    Reason.SECRET_CHOSEN: N_("Your secret is already chosen."),
    Reason.NOT_STARTED: N_("The duel starts when both secrets are chosen."),
    Reason.STILL_CHOOSING: N_("{player} is still choosing the secret."),
    Reason.OWN_SECRET: N_("You set this secret, so you cannot guess, take a hint or object."),
    Reason.NOT_YOUR_TURN: N_("It is your opponent's turn."),
    Reason.ROUND_NOT_BEGUN: N_("No round is running, so that guess did not count."),
    Reason.ROUND_OVER: N_("That round is over, so that did not count and cost nothing."),
    Reason.TOO_SOON_TO_START: N_(
        "Only {player}, who opened the lobby, can start it in its first two minutes."
    ),
    Reason.RACE_RUN: N_("Your part is done: the ranking comes when the round ends."),
    Reason.RACE_FULL: N_("This race is full, with {most} racers: start another in a thread."),
    Reason.NO_SUCH_RIDDLE: N_(
        "I found no riddle of that level on these rules: try another level, or more digits."
    ),
    Reason.NO_LIE_TO_FIND: N_("There is no lie left to find."),
    Reason.CANNOT_OBJECT: N_("That turn cannot be the lie, so no guess was spent."),
    Reason.RIDDLE_DONE: N_("You have finished this riddle."),
    Reason.RIDDLE_FULL: N_("This riddle is full, with {most} people: post another."),
}
WRONG_MODE = N_("The game here has no such move: use the buttons on its board.")
GAME_GONE = N_(
    "That game is no longer stored: it was erased, or it expired after 30 days unused. "
    "`/hitblow play` starts a new one."
)
SERVER_ONLY = N_("That works in a server, not in a DM.")


def explain(refusal: Refusal, _: Language) -> str:
    """Put a refusal into a sentence for the player."""
    facts = dict(refusal.facts)
    for role in ("player", "opponent"):
        if isinstance(player := facts.get(role), int):
            facts[role] = mention(player, _)
    if isinstance(variant := facts.get("variant"), Variant):
        facts["variant"] = rules_line(variant, _)
    if "symbols" in facts:
        facts["symbols"] = digit_range(str(facts["symbols"]))
    if isinstance(why := facts.get("why"), Refusal):
        facts["why"] = explain(why, _)
    reason = refusal.reason
    sentence = _(SENTENCES[reason] if isinstance(reason, Reason) else reason, **facts)
    return f"{sentence} {_(REPEATS_RULE)}" if facts.get("repeats") else sentence
