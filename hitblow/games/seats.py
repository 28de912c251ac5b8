"""The people in a game: what it counts as for each, and taking one of them out of it."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from hitblow.games import duel
from hitblow.games.game import BOT, FORGOTTEN, Game, Mode, Outcome


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    PLAYED = "played"


class Seat(NamedTuple):
    player: int
    result: Result | None = None  # None while the game is live, or if it does not count
    guesses: int = 0  # how many it took to find the secret, if that was a fair test


def seats(game: Game) -> list[Seat]:
    named = {game.player, game.opponent or BOT, *(turn.by for turn in game.turns)}
    people = sorted(named - {BOT, FORGOTTEN})
    if not game.outcome:
        return [Seat(player) for player in people]
    return [Seat(player, _result(game, player), _guesses(game, player)) for player in people]


def _result(game: Game, player: int) -> Result | None:
    if game.mode is Mode.THINK:
        return Result.PLAYED if game.turns else None  # no verdict: a slip looks like a lie
    if game.winner == player and not game.assisted:
        return Result.WON
    if game.mode is not Mode.DUEL:
        played = game.day or any(turn.by == player for turn in game.turns)
        return Result.PLAYED if played else None
    if game.winner is not None:
        return Result.LOST
    return Result.DRAWN if game.outcome in (Outcome.FOUND, Outcome.OUT_OF_TURNS) else None


def _guesses(game: Game, player: int) -> int:
    # A duel cuts the longer hunt short, so counting the other would flatter the mean.
    fair = not (game.assisted or game.lies or game.mode is Mode.DUEL)
    theirs = game.mode is Mode.THINK or game.winner == player
    return len(game.turns) if game.outcome is Outcome.FOUND and fair and theirs else 0


def without(game: Game, player: int) -> Game:
    """The same game with the player's id gone. Leaving a live duel is withdrawing from it."""
    if game.mode is Mode.DUEL and not game.outcome:
        game = duel.withdraw(game, player)
    return replace(
        game,
        player=FORGOTTEN if game.player == player else game.player,
        opponent=FORGOTTEN if game.opponent == player else game.opponent,
        winner=FORGOTTEN if game.winner == player else game.winner,
        turns=tuple(t._replace(by=FORGOTTEN) if t.by == player else t for t in game.turns),
    )
