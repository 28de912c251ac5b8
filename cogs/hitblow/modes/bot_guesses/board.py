"""The main game's board: a guess to score, a call-out, or an ending."""

from cogs.hitblow.play import correcting, explaining
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, SCREEN, first_that_fits, keypad_height, trimmed
from cogs.hitblow.ui.ids import game_id
from cogs.hitblow.ui.page import Page, Row, Tone
from cogs.hitblow.ui.parts import button, more_games, rules_and_key, table, tone_of
from cogs.hitblow.ui.score_keys import score_keys
from hitblow.games.bot_guesses import BotGuesses
from hitblow.games.game import Outcome
from hitblow.text import bot_guesses as words
from hitblow.text.language import Language
from hitblow.text.terms import legend, mention

_ROOM_FOR_AN_ECHO = 18  # pixels, for the line that repeats a typed score
_ROOM_FOR_MORE_GAMES = 40  # that button is added to every ending


def draw(record: Record[BotGuesses], _: Language) -> Page:
    if record.game.outcome:
        return _ending(record, _)
    return _question(record, _) if record.game.guess else _call_out(record, _)


def draw_own(record: Record[BotGuesses], player: int, _: Language) -> Page:
    """Draw the private view on which a secret is revealed."""
    game = record.game
    if game.outcome:
        return _ending(record, _)
    if game.guess:
        return Page([_("The game goes on.")])
    rules = rules_and_key(game, _)
    lines = [*rules, *table(game, game.clues, _)]
    page = Page(lines, prompt=[_("What was your secret?")], tone=Tone.CALLED_OUT)
    return trimmed(page, rules, PRIVATE_SCREEN - keypad_height(record, _))


def watched(game: BotGuesses, _: Language) -> Page:
    """Draw a game that the bot played against itself."""
    how = _("I scored my own guesses, and my solver saw only those scores.")
    key = [*rules_and_key(game, _), *(f"-# {line}" for line in legend(game, _))]
    lines = [how, *key, *table(game, game.clues, _)]
    return Page(lines, [[more_games(game.chosen, _)]], [words.found(game, _)], tone_of(game))


def _question(record: Record[BotGuesses], _: Language) -> Page:
    game = record.game
    back = button(record, _("Undo"), "undo", disabled=not game.can_undo)
    win_label = _("Confirm the win") if game.claimed else ""
    rows = score_keys(game, game_id(record, "score"), [back], _, win_label)
    how = [] if game.turns else [_("Think of a secret, and tap the score of my guess.")]
    prompt = [*words.invitation(game, _), *how, *words.question(game, _)]
    owner, rules, standing = _owner(game, _), rules_and_key(game, _), words.standing(game, _)
    clues = table(game, game.clues, _)
    page = Page([owner, *rules, *clues, *standing], rows, prompt, Tone.ASKING)
    if not game.turns:
        return trimmed(page, [*standing, owner, *reversed(rules[1:])])
    spare_table = clues if game.claimed else []
    return trimmed(page, [*rules, *standing, owner, spare_table], SCREEN - _ROOM_FOR_AN_ECHO)


def _call_out(record: Record[BotGuesses], _: Language) -> Page:
    """Draw the proof under the table, or as much of the two as fits. Why? has the rest."""
    game, player = record.game, mention(record.game.player, _)
    reveal = button(record, _("Reveal"), "keypad", None, main=True)
    type_it, undo = button(record, _("Type it"), "ask-reveal"), button(record, _("Undo"), "undo")
    anyway = button(record, _("Carry on"), "anyway", disabled=not game.can_forgive)
    give_up = button(record, _("Give up"), "give-up")

    def page(lines: list[str], brief: bool) -> Page:
        proof = words.call_out(game, player, _, brief=brief)
        why = explaining.why_button(record, _, brief)
        rows: list[Row] = [
            [correcting.menu(record, _("Correct an answer…"), _)],
            [reveal, type_it, undo],
            [anyway, give_up, *why],
        ]
        return Page(lines, rows, proof, Tone.CALLED_OUT)

    rules, clues = rules_and_key(game, _), table(game, game.clues, _)
    versions = [page([*rules, *clues], brief=False)]
    versions += [page(lines, brief) for lines in (clues, []) for brief in (False, True)]
    return first_that_fits(versions, SCREEN - _ROOM_FOR_AN_ECHO)


def _ending(record: Record[BotGuesses], _: Language) -> Page:
    game = record.game
    buttons = [button(record, _("Play again"), "again", main=True)]
    if game.outcome is Outcome.FOUND:
        buttons.insert(0, button(record, _("Your turn"), "your-turn", None, main=True))
    if game.outcome is Outcome.REVEALED:
        buttons.insert(0, button(record, _("Correct it and play on"), "mend", None, main=True))
    buttons += [button(record, _("Undo"), "undo")] if game.can_undo else []
    rules, clues = rules_and_key(game, _), table(game, game.clues, _)
    lines = [_owner(game, _), *rules, *clues, *words.standing(game, _)]
    page = Page(lines, [buttons], words.ending(game, _), tone_of(game))
    # A reveal quotes each false turn, so it can do without the table.
    spare_table = clues if game.outcome is Outcome.REVEALED else []
    return trimmed(page, [*rules, spare_table], SCREEN - _ROOM_FOR_MORE_GAMES)


def _owner(game: BotGuesses, _: Language) -> str:
    return _("{player}'s game", player=mention(game.player, _))
