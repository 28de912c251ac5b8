"""A duel's board. No secret appears on it before the end."""

from bot.storage.records import Record
from bot.text.language import N_, Language
from bot.text.terms import ENDINGS, mention
from cogs.play import hunt_parts
from cogs.ui.board import Board, Button, News
from cogs.ui.parts import button, fixed_width, small_print, tone_of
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
    Outcome.STOPPED: N_("The duel was cancelled."),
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
    lines = [title, *small_print(game, _), *_tables(game, _)]
    return Board(lines, [buttons], status, tone_of(game), _news(record, _))


def _news(record: Record[Duel], _: Language) -> News | None:
    """For whoever has just been left to act."""
    game = record.game
    if game.outcome or game.opponent == BOT:
        return None
    if not game.opponent_secret:
        number, awaited = 1, game.opponent
        sentence = N_("{player}, {rival} challenges you to a duel.")
    elif game.to_move is None:
        number, awaited = 2, game.player
        sentence = N_("{player}, your challenge is accepted, so choose your secret.")
    else:
        number, awaited = 3 + len(game.turns), game.to_move
        sentence = N_("{player}, it is your turn to guess in the duel.")
    player, rival = mention(awaited, _), mention(game.rival(awaited), _)
    return News(number, [_(sentence, player=player, rival=rival)], [awaited])


def _setting_up(record: Record[Duel], _: Language) -> tuple[list[str], list[Button]]:
    game, lines = record.game, []
    chosen, accepted = bool(game.secret), bool(game.opponent_secret)
    if not chosen:
        lines.append(_("{player}, choose your secret.", player=mention(game.player, _)))
    if not accepted:
        lines.append(_("{player}, do you accept?", player=mention(game.opponent, _)))
    buttons = [button(record, _("Choose secret"), "ask-secret", main=True, disabled=chosen)]
    if game.opponent != BOT:
        buttons.append(button(record, _("Accept"), "accept", main=True, disabled=accepted))
    return lines, [*buttons, button(record, _("Cancel") if accepted else _("Decline"), "stop")]


def _in_play(record: Record[Duel], mover: int, _: Language) -> tuple[list[str], list[Button]]:
    game = record.game
    if game.turns and is_win(game.clues[-1]):
        sentence = N_("**{player}, your number is found!** You have one guess to draw.")
    else:
        sentence = N_("**{player}, your guess.** Round {round} of {limit}.")
    line = _(sentence, player=mention(mover, _), round=len(game.turns) // 2 + 1, limit=GUESS_LIMIT)
    claim = [] if game.opponent == BOT else [button(record, _("Claim win"), "claim")]
    guess = button(record, _("Guess"), "ask-guess", main=True)
    return [line], [guess, *claim, button(record, _("Resign"), "stop")]


def _ending(record: Record[Duel], _: Language) -> tuple[list[str], list[Button]]:
    game = record.game
    assert game.outcome is not None
    if game.winner is None:
        lines = [_(_NO_WINNER[game.outcome])]
    else:
        winner, loser = mention(game.winner, _), mention(game.rival(game.winner), _)
        lines = [_(_WINS[game.outcome], winner=winner, loser=loser)]
        if not game.counts:
            lines.append(_("-# It counts for nobody, as it ended before both sides had guessed."))
    if game.secret and game.opponent_secret:
        secrets = map(game.palette.show, (game.secret, game.opponent_secret))
        lines += [
            _("{player}'s secret was {secret}.", player=mention(side, _), secret=secret)
            for side, secret in zip(game.owners, secrets, strict=True)
        ]
    rematch = button(record, _("Rematch"), "rematch", main=True)
    return lines, [rematch, button(record, _("Review"), "review", disabled=not game.turns)]


def _tables(game: Duel, _: Language) -> list[str]:
    lines = []
    for side in game.owners:
        if rows := hunt_parts.table(game, side, _):
            lines += [_("{player}'s guesses:", player=mention(side, _)), *fixed_width(rows)]
    return lines
