"""`hitblow play`: the main game in a terminal."""

import re
import unicodedata

from bot.language import Language
from bot.words import think as words
from bot.words.refusals import explain
from bot.words.terms import legend, rules_line
from hitblow import games
from hitblow.games import think
from hitblow.games.game import Game
from hitblow.notation import parse_score
from hitblow.refusals import Refusal


def play(game: Game, secret: str | None, _: Language) -> None:
    """Ask the player for each score or, given the `secret`, work it out."""
    _say(rules_line(game.rules, _), legend(_, game.total_first))
    if secret is None:
        _say(_('Think of a number, and score each guess like "2 1". "help" lists the rest.'))
    while not game.outcome:
        game = games.take_turn(game)
        if secret:
            game = think.answer_truly(game, secret)
            continue
        _show(game, _)
        game = _next_move(game, _)
    _show(game, _)


def _show(game: Game, _: Language) -> None:
    rows, counts = words.progress(game, _)
    _say("", *rows, *counts)
    if game.outcome:
        _say(*words.ending(game, _))
    elif game.guess:
        _say(words.ask(game, _))
    else:
        _say(*words.call_out(game, _("human"), _))
        _say("", *_commands(game, _))


def _commands(game: Game, _: Language) -> list[str]:
    if game.guess:
        lines = [_("2 1: score my guess")]
    else:
        lines = [_("your number: reveal it, and see which answer was false")]
        if think.can_allow_lie(game):
            lines.append(_("anyway: have me work it out in spite of the false answer"))
    lines += [
        _("fix 1 2 0: change turn 1's score to 2 0"),
        _("undo: take back your last answer"),
        _("quit: end the game"),
    ]
    return [f"  {line}" for line in lines]


def _next_move(game: Game, _: Language) -> Game:
    while True:
        try:
            line = unicodedata.normalize("NFKC", input("> ")).strip().casefold()
            if line not in ("help", "?"):
                return _apply(game, line)
            _say(*_commands(game, _))
        except EOFError:
            return games.stop(game, game.player)
        except Refusal as refusal:
            _say(explain(refusal, _))


def _apply(game: Game, line: str) -> Game:
    me = game.player
    if line in ("quit", "q", "stop", "exit", "give up"):
        return games.stop(game, me) if game.guess else think.give_up(game, me)
    if line == "undo":
        return think.undo(game, me)
    if line == "anyway":
        return think.allow_lie(game, me)
    if fix := re.fullmatch(r"fix\s*(\d{1,2})\b[\s:,]*(.*)", line):
        said = parse_score(fix[2], game.rules, total_first=game.total_first)
        return think.correct(game, me, int(fix[1]), said)
    if game.guess is None and sum(map(str.isdecimal, line)) > 2:  # two digits are a score
        return think.reveal(game, me, line.removeprefix("reveal"))
    return think.answer(game, me, parse_score(line, game.rules, total_first=game.total_first))


def _say(*lines: str) -> None:
    print(*(line.replace("**", "") for line in lines), sep="\n")
