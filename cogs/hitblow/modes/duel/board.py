"""A duel's board. Before the end, a secret appears only on its owner's own view."""

from cogs.hitblow.modes.duel import table
from cogs.hitblow.play import choosing, hunt_parts
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, keypad_height, trimmed
from cogs.hitblow.ui.page import ENDING, News, Page, Row
from cogs.hitblow.ui.parts import button, more_games, rules_and_key, tone_of
from hitblow.games.duel import Duel
from hitblow.games.game import BOT, EVERYONE, Outcome
from hitblow.refusals import Reason, Refusal
from hitblow.rules import is_win
from hitblow.text.language import N_, Language
from hitblow.text.refusals import explain
from hitblow.text.terms import ENDINGS, mention, score_label

LEVELS = {"easy": N_("easy"), "normal": N_("normal"), "perfect": N_("perfect")}
_PING_AFTER_SECONDS = 30  # someone who is watching has moved by then
_WINS = {
    Outcome.FOUND: N_("**{winner} wins the duel!**"),
    Outcome.RESIGNED: N_("**{winner} wins:** {loser} resigned."),
    Outcome.TIMED_OUT: N_("**{winner} wins:** {loser} ran out of time."),
}
_NO_WINNER = ENDINGS | {
    Outcome.FOUND: N_("**A draw:** both secrets fell in the same round."),
    Outcome.OUT_OF_TURNS: N_("**A draw:** both secrets held out."),
    Outcome.STOPPED: N_("The duel was cancelled."),
    Outcome.DECLINED: N_("The challenge was declined."),
}


def draw(record: Record[Duel], _: Language) -> Page:
    """Draw the public board."""
    game = record.game
    if game.outcome:
        status, rows = _ending(record, _)
    elif game.to_move is None:
        status, rows = _setting_up(record, _)
    else:
        claim = [] if game.opponent == BOT else [button(record, _("Claim win"), "claim")]
        status = [_whose_turn(game, game.to_move, _)]
        rows = [[*hunt_parts.guess_buttons(record, _), *claim, button(record, _("Resign"), "stop")]]
    rules = rules_and_key(game, _)
    lines = [_title(game, _), *rules, *(table.side_by_side(game, _) if game.turns else [])]
    page = Page(lines, rows, status, tone_of(game), _news(game, _))
    return trimmed(page, list(reversed(rules if game.turns else rules[1:])))


def draw_own(record: Record[Duel], player: int, _: Language) -> Page:
    """Draw a duellist's private view: their guesses and secret, and how close the other is."""
    game = record.game
    if not game.admits(player):  # they had opened it to accept, and were too slow
        taken = Refusal(Reason.CHALLENGE_TAKEN, player=game.player, opponent=game.opponent)
        return Page([explain(taken, _)], [[] if game.outcome else [more_games(game.chosen, _)]])
    if game.outcome:
        return draw(record, _)
    if not game.secret_of(player):
        status = [_("Tap a secret for your opponent to find.")]
    elif game.to_move is None:
        status = [_("The duel starts when both secrets are chosen.")]
    else:
        status = [*_how_close(game, game.rival(player), _), _own_turn(game, player, _)]
    title, rules = _title(game, _), rules_and_key(game, _)
    lines = hunt_parts.table(game, player, _) or [title, *rules]  # above keys, only one fits
    if secret := game.secret_of(player):
        lines.append(_("-# Your secret: {secret}", secret=game.variant.show(secret)))
    page = Page(lines, [], status, tone_of(game))
    return trimmed(page, [title, *reversed(rules[1:])], PRIVATE_SCREEN - keypad_height(record, _))


def _how_close(game: Duel, side: int, _: Language) -> list[str]:
    """Give a side's latest score and, with help, how many candidates they have left."""
    if not (clues := game.clues_for(side)) or is_win(clues[-1]):
        return []
    line = f"{mention(side, _)}: {score_label(clues[-1].score, game, _)}"
    return [" · ".join([line, *table.candidates_left(game, side, _)])]


def _own_turn(game: Duel, player: int, _: Language) -> str:
    """Tell a duellist whose turn it is, in fewer words than the board needs."""
    if game.to_move != player:
        return _("It is your opponent's turn.")
    if game.turns and is_win(game.clues[-1]):
        return _whose_turn(game, player, _)
    return _("**Your guess.** Round {round} of {limit}.", round=_round(game), limit=game.limit)


def _round(game: Duel) -> int:
    return len(game.turns) // 2 + 1


def _title(game: Duel, _: Language) -> str:
    """Name the duellists."""
    first, second = (mention(side, _) for side in game.owners)
    if game.opponent == EVERYONE:
        second = _("whoever accepts")
    elif game.level:
        second = _("hitblow ({level})", level=_(LEVELS[game.level]))
    return _("Duel: {first} against {second}", first=first, second=second)


def _news(game: Duel, _: Language) -> list[News]:
    """Tell whoever the duel is waiting for, or tell both sides that it is over."""
    if game.opponent in (BOT, EVERYONE):
        return []
    is_pestering = game.is_repeat and not game.opponent_secret
    if game.outcome:
        people = [each for each in game.people if not (is_pestering and each == game.opponent)]
        return [News(ENDING, [_("Your duel is over.") + " " + _verdict(game, _)], people)]

    def ping(number: int, sentence: str, awaited: int, delay: int) -> list[News]:
        player, rival = mention(awaited, _), mention(game.rival(awaited), _)
        return [News(number, [_(sentence, player=player, rival=rival)], [awaited], delay=delay)]

    if not game.opponent_secret:
        sentence = N_("{player}, {rival} challenges you to a duel.")
        return [] if is_pestering else ping(1, sentence, game.opponent, delay=0)
    if game.to_move is None:
        sentence = N_("{player}, your challenge is accepted, so choose your secret.")
        return ping(2, sentence, game.player, _PING_AFTER_SECONDS)
    sentence = N_("{player}, it is your turn to guess in the duel.")
    return ping(3 + len(game.turns), sentence, game.to_move, _PING_AFTER_SECONDS)


def _setting_up(record: Record[Duel], _: Language) -> tuple[list[str], list[Row]]:
    """Return the lines and buttons of a duel that still lacks a secret."""
    game, lines = record.game, []
    chosen, accepted = bool(game.secret), bool(game.opponent_secret)
    if not chosen:
        lines.append(_("{player}, choose your secret.", player=mention(game.player, _)))
    choose = choosing.buttons(record, _, chosen)
    if accepted:
        return lines, [[*choose, button(record, _("Cancel"), "stop")]]
    withdraw = button(record, _("Withdraw"), "withdraw", None)
    accept = [button(record, _("Accept"), "take-up", None, main=True)]
    accept.append(button(record, _("Accept by typing"), "accept"))
    if game.opponent == EVERYONE:
        lines.append(_("Anyone can accept."))
    else:
        lines.append(_("{player}, do you accept?", player=mention(game.opponent, _)))
        accept.append(button(record, _("Decline"), "stop"))
    return lines, [[*choose, withdraw], accept]


def _whose_turn(game: Duel, mover: int, _: Language) -> str:
    if game.turns and is_win(game.clues[-1]):
        sentence = N_("**{player}, your secret is found!** You have one guess to draw.")
    else:
        sentence = N_("**{player}, your guess.** Round {round} of {limit}.")
    return _(sentence, player=mention(mover, _), round=_round(game), limit=game.limit)


def _verdict(game: Duel, _: Language) -> str:
    assert game.outcome is not None
    if game.winner is None:
        return _(_NO_WINNER[game.outcome])
    winner, loser = mention(game.winner, _), mention(game.rival(game.winner), _)
    return _(_WINS[game.outcome], winner=winner, loser=loser)


def _ending(record: Record[Duel], _: Language) -> tuple[list[str], list[Row]]:
    """Return the lines and buttons of a finished duel."""
    game = record.game
    lines = [_verdict(game, _)]
    if game.winner is not None and not game.counts:
        lines.append(_("-# It counts for nobody, as it ended before both sides had guessed."))
    if game.secret and game.opponent_secret:
        secrets = map(game.variant.show, (game.secret, game.opponent_secret))
        lines += [
            _("{player}'s secret was {secret}.", player=mention(side, _), secret=secret)
            for side, secret in zip(game.owners, secrets, strict=True)
        ]
    rematch = button(record, _("Rematch"), "rematch", main=True)
    return lines, [[rematch, button(record, _("Review"), "review", disabled=not game.turns)]]
