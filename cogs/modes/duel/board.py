"""A duel's board. No secret appears on it before the end."""

from bot.language import N_, Language
from bot.storage.records import Record
from bot.words.charts import clue_rows
from bot.words.terms import ENDINGS, mention
from cogs.components import Board, Button, button, fixed_width, small_print
from hitblow.deduction import counts
from hitblow.games.duel import Duel
from hitblow.games.game import BOT, Outcome
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.rules import is_win

LEVELS = {"easy": N_("easy"), "normal": N_("normal"), "perfect": N_("perfect")}
_WINS = {
    Outcome.FOUND: N_("**{winner} wins the duel!**"),
    Outcome.RESIGNED: N_("**{winner} wins:** {loser} resigned."),
    Outcome.TIMED_OUT: N_("**{winner} wins:** {loser} ran out of time."),
}
_NO_WINNER = ENDINGS | {
    Outcome.FOUND: N_("**A draw:** both numbers fell in the same round."),
    Outcome.OUT_OF_TURNS: N_("**A draw:** both numbers held out."),
    Outcome.DECLINED: N_("The challenge was declined."),
}


def draw(record: Record[Duel], _: Language) -> Board:
    game = record.game
    first, second = (mention(side, _) for side in game.owners)
    if game.level:
        second = _("hitblow ({level})", level=_(LEVELS[game.level]))
    title = _("Duel: {first} against {second}", first=first, second=second)
    mover = game.to_move
    if game.outcome:
        status, buttons = _ending(record, _)
    elif mover is None:
        status, buttons = _setting_up(record, _)
    else:
        status, buttons = _in_play(record, mover, _)
    lines = [title, *status, *_tables(game, _), *small_print(game, _)]
    return Board(lines, [buttons], ping=_awaited(record))


def _awaited(record: Record[Duel]) -> int | None:
    """Who has just been left to act, and should hear of it."""
    game = record.game
    if game.outcome or game.opponent == BOT:
        return None
    if not game.opponent_secret:
        return None if record.revision else game.opponent
    return game.to_move or game.player


def _setting_up(record: Record[Duel], _: Language) -> tuple[list[str], list[Button]]:
    first, second = record.game.owners
    lines, buttons = [], []
    if not record.game.secret_of(first):
        lines.append(_("{player}, choose your secret number.", player=mention(first, _)))
        buttons.append(button(record, _("Choose secret"), "ask-secret", main=True))
    if record.game.secret_of(second):
        return lines, [*buttons, button(record, _("Cancel"), "stop")]
    lines.append(_("{player}, do you accept?", player=mention(second, _)))
    buttons.append(button(record, _("Accept"), "accept", main=True))
    return lines, [*buttons, button(record, _("Decline"), "stop")]


def _in_play(record: Record[Duel], mover: int, _: Language) -> tuple[list[str], list[Button]]:
    game = record.game
    if game.turns and is_win(game.clues[-1]):
        sentence = N_("**{player}, your number is found!** You have one guess to draw.")
    else:
        sentence = N_("**{player}, your guess.** Round {round} of {limit}.")
    line = _(sentence, player=mention(mover, _), round=len(game.turns) // 2 + 1, limit=GUESS_LIMIT)
    buttons = [
        button(record, _("Guess"), "ask-guess", main=True),
        button(record, _("Resign"), "stop"),
    ]
    if game.opponent != BOT:
        buttons.append(button(record, _("Claim win"), "claim"))
    return [line], buttons


def _ending(record: Record[Duel], _: Language) -> tuple[list[str], list[Button]]:
    game = record.game
    assert game.outcome is not None
    if game.winner is None:
        lines = [_(_NO_WINNER[game.outcome])]
    else:
        winner, loser = mention(game.winner, _), mention(game.rival(game.winner), _)
        lines = [_(_WINS[game.outcome], winner=winner, loser=loser)]
    if game.secret and game.opponent_secret:
        secrets = game.secret, game.opponent_secret
        lines += [
            _("{player}'s number was **{secret}**.", player=mention(side, _), secret=secret)
            for side, secret in zip(game.owners, secrets, strict=True)
        ]
    buttons = [button(record, _("Rematch"), "rematch", main=True)]
    return lines, [*buttons, button(record, _("Review"), "review")] if game.turns else buttons


def _tables(game: Duel, _: Language) -> list[str]:
    lines = []
    for side in game.owners:
        if clues := game.clues_for(side):
            rows = clue_rows(clues, counts(game.rules, clues, 0), _)
            lines += [_("{player}'s guesses:", player=mention(side, _)), *fixed_width(rows)]
    return lines
