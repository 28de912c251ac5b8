"""The main game's board: a guess to score, a call-out, or an ending."""

from cogs.hitblow.play import correcting, explaining
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.ids import game_id
from cogs.hitblow.ui.page import Page, Row, Tone
from cogs.hitblow.ui.parts import button, more_games, rules_and_key, table, tone_of
from cogs.hitblow.ui.score_keys import score_keys
from hitblow.games.bot_guesses import BotGuesses
from hitblow.games.game import Outcome
from hitblow.text import bot_guesses as words
from hitblow.text.language import Language
from hitblow.text.terms import legend, mention


def draw(record: Record[BotGuesses], _: Language) -> Page:
    game = record.game
    if game.outcome:
        buttons = [button(record, _("Play again"), "again", main=True)]
        if game.outcome is Outcome.FOUND:
            buttons.insert(0, button(record, _("Your turn"), "your-turn", None, main=True))
        if game.outcome is Outcome.REVEALED:
            buttons.insert(0, button(record, _("Correct it and play on"), "mend", None, main=True))
        buttons += [button(record, _("Undo"), "undo")] if game.can_undo else []
        return Page(_history(game, _), [buttons], words.ending(game, _), tone_of(game))
    if game.guess is None:
        return _call_out(record, _)
    back = button(record, _("Undo"), "undo", disabled=not game.can_undo)
    win_label = _("Confirm the win") if game.claimed else ""
    rows = score_keys(game, game_id(record, "score"), [back], _, win_label)
    how = [] if game.turns else [_("Think of a secret, and tap the score of my guess.")]
    prompt = [*words.invitation(game, _), *how, *words.question(game, _)]
    return Page(_history(game, _), rows, prompt, Tone.ASKING)


def draw_own(record: Record[BotGuesses], player: int, _: Language) -> Page:
    """Draw the private view on which a secret is revealed."""
    game = record.game
    if game.outcome:
        return draw(record, _)
    if game.guess:
        return Page([_("The game goes on.")])
    return Page(_history(game, _), prompt=[_("What was your secret?")], tone=Tone.CALLED_OUT)


def watched(game: BotGuesses, _: Language) -> Page:
    """Draw a game that the bot played against itself."""
    how = _("I scored my own guesses, and my solver saw only those scores.")
    key = [*rules_and_key(game, _), *(f"-# {line}" for line in legend(game, _))]
    lines = [how, *key, *table(game, game.clues, _)]
    return Page(lines, [[more_games(game.chosen, _)]], [words.found(game, _)], tone_of(game))


def _call_out(record: Record[BotGuesses], _: Language) -> Page:
    game = record.game
    reveal = button(record, _("Reveal"), "keypad", None, main=True)
    anyway = button(record, _("Work it out anyway"), "anyway", disabled=not game.can_forgive)
    give_up = button(record, _("Give up"), "give-up")
    rows: list[Row] = [
        [correcting.menu(record, _("Correct an answer…"), _)],
        [reveal, button(record, _("Reveal by typing"), "ask-reveal"), anyway],
        [button(record, _("Undo"), "undo"), give_up, *explaining.why_button(record, _)],
    ]
    proof = words.call_out(game, mention(game.player, _), _)
    return Page(_history(game, _), rows, proof, Tone.CALLED_OUT)


def _history(game: BotGuesses, _: Language) -> list[str]:
    owner = _("{player}'s game", player=mention(game.player, _))
    return [owner, *rules_and_key(game, _), *table(game, game.clues, _), *words.standing(game, _)]
