"""`hitblow play`: the main game in a terminal."""

import re
from dataclasses import replace

from bot.cli.streams import lines, say
from hitblow.games.bot_guesses import BotGuesses
from hitblow.notation import fold
from hitblow.refusals import Refusal
from hitblow.text import bot_guesses as words
from hitblow.text.charts import clue_table
from hitblow.text.language import Language
from hitblow.text.refusals import explain
from hitblow.text.terms import legend, rules_line


def play(game: BotGuesses, secret: str | None, _: Language) -> None:
    """Ask the player for each score or, given the `secret`, work it out."""
    say(rules_line(game.variant, _), *legend(game, _))
    if secret is None:
        how = _('Think of a secret, and score each guess like "2 1". "help" lists the rest.')
        say(*words.invitation(game, _), how)
    while not game.outcome:
        game = game.with_bots_turn()
        if secret:
            game = game.answered_truly(secret)
            continue
        _show(game, _)
        game = _next_move(game, _)
    _show(replace(game, known_secret=secret), _)


def _show(game: BotGuesses, _: Language) -> None:
    """Print the game, and then the next guess, the call-out or the ending."""
    say("", *clue_table(game, game.clues, _), *words.standing(game, _))
    if game.outcome:
        say(*words.ending(game, _))
    elif game.guess:
        say(*words.invitation(game, _) * bool(game.forgiven), *words.question(game, _))
    else:
        say(*words.call_out(game, _("human"), _))
        say("", *_commands(game, _))


def _commands(game: BotGuesses, _: Language) -> list[str]:
    """List what the player can type now."""
    if game.guess:
        moves = [_("2 1: score my guess")]
    else:
        moves = [_("your secret: reveal it, and see which answer was false")]
        if game.can_forgive:
            moves.append(_("anyway: have me work it out in spite of the false answer"))
    moves += [
        _("fix 1 2 0: change turn 1's score to 2 0"),
        _("undo: take back your last move"),
        _("quit: end the game"),
    ]
    return [f"  {line}" for line in moves]


def _next_move(game: BotGuesses, _: Language) -> BotGuesses:
    """Read lines until one is a valid move, and return the game after it."""
    while True:
        print("> ", end="", flush=True)
        if (typed := next(lines(), None)) is None:
            return game.stopped(game.player)
        line = fold(typed)
        try:
            if line not in ("help", "?"):
                return _apply(game, line)
            say(*_commands(game, _))
        except Refusal as refusal:
            say(explain(refusal, _))


def _apply(game: BotGuesses, line: str) -> BotGuesses:
    """Return the game after the move that a typed line asks for."""
    me = game.player
    if line in ("quit", "q", "stop", "exit", "give up"):
        return game.stopped(me)
    if line == "undo":
        return game.undone(me)
    if line == "anyway":
        return game.forgiving(me)
    if fix := re.fullmatch(r"fix\s*(\d{1,2})\b[\s:,]*(.*)", line):
        return game.told(me, fix[2], int(fix[1]))
    if game.guess is None and sum(map(str.isdecimal, line)) not in (1, 2):  # which is a score
        return game.revealed(me, line.removeprefix("reveal"))
    return game.told(me, line)
