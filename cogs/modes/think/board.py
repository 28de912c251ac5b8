"""The main game's board: a guess to score, a call-out, or an ending."""

from bot.language import Language
from bot.storage.records import Record
from bot.words import think as words
from bot.words.terms import legend, mention
from cogs.components import Board, Menu, button, control_id, fixed_width, small_print
from cogs.modes.think.keypad import keypad
from hitblow.games.think import Think


def draw(record: Record[Think], _: Language) -> Board:
    game = record.game
    if game.outcome:
        again = button(record, _("Play again"), "again", main=True)
        return Board([*words.ending(game, _), *_history(game, _)], [[again]])
    if game.guess is None:
        return _call_out(record, _)
    rows = keypad(game, control_id(record, "score"), _)
    if game.turns:
        prompt = words.reading(game, _)
        rows.append([button(record, _("Undo"), "undo")])
    else:
        prompt = _("Think of a number, {player}, and tap my score.", player=mention(game.player, _))
    return Board([words.ask(game, _), prompt, *_history(game, _)], rows)


def correction(record: Record[Think], turn: int, _: Language) -> Board:
    game = record.game
    rows = keypad(game, control_id(record, "correct", turn), _)
    question = _("What is the true score of **{guess}**?", guess=game.turns[turn - 1].guess)
    return Board(
        [question, words.answered(game, turn, _), *_history(game, _)],
        [*rows, [button(record, _("Back"), "show")]],
    )


def watched(game: Think, _: Language) -> Board:
    rows, counts = words.progress(game, _)
    how = _("I scored my own guesses, and my solver saw only those scores.")
    key = [*small_print(game, _), f"-# {legend(_)}"]
    return Board([*words.ending(game, _), how, *fixed_width(rows), *counts, *key])


def _call_out(record: Record[Think], _: Language) -> Board:
    game = record.game
    turns = range(1, len(game.turns) + 1)
    answers = {str(turn): words.answered(game, turn, _) for turn in turns}
    ways_on = [button(record, _("Reveal"), "ask-reveal", main=True)]
    if game.can_forgive:
        ways_on.append(button(record, _("Work it out anyway"), "anyway"))
    return Board(
        [*words.call_out(game, mention(game.player, _), _), *_history(game, _)],
        [
            Menu(_("Correct an answer…"), control_id(record, "pick"), answers),
            ways_on,
            [button(record, _("Undo"), "undo"), button(record, _("Give up"), "give-up")],
        ],
        ping=game.player,
    )


def _history(game: Think, _: Language) -> list[str]:
    rows, counts = words.progress(game, _)
    owner = _("{player}'s game", player=mention(game.player, _))
    rules, *key = small_print(game, _, game.total_first)
    return [*fixed_width(rows), *counts, f"{rules} · {owner}", *key]
