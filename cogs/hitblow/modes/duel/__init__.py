"""A duel's actions."""

from collections import Counter

from cogs.hitblow.modes.duel import challenge
from cogs.hitblow.modes.duel.board import draw, draw_own
from cogs.hitblow.play import choosing, guessing, keypad, moves, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.guessing import GUESSING
from cogs.hitblow.play.mode import Control, Extras, Mode, Typing
from cogs.hitblow.play.review import review_clicked, review_controls
from cogs.hitblow.referee import places_taken
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.transport.requests import Click
from hitblow.games.duel import Duel
from hitblow.games.game import EVERYONE, Result
from hitblow.refusals import Refusal
from hitblow.text.language import N_, Language

_NOT_THEIRS = N_("That button is for {player}.")
_NOT_OWN = N_("That button is for whoever takes up your challenge.")


async def accept(app: App, click: Click, record: Record[Duel]) -> None:
    """Accept a challenge, by opening the form for a secret."""
    _check_challenged(click, record.game)
    await ask_secret(app, click, record)


async def stop(app: App, click: Click, record: Record[Duel]) -> None:
    """Decline, cancel or resign a duel, depending on how far it has come."""
    if not record.game.opponent_secret:
        _check_challenged(click, record.game)
    if record.game.to_move is not None and not record.game.counts:
        await stopping.ask_first(app, click, record, N_("End this duel? It counts for nobody yet."))
    else:
        await stopping.stop(app, click, record)


async def withdraw(app: App, click: Click, record: Record[Duel]) -> None:
    """Let the challenger take back a challenge."""
    if click.player != record.game.player:
        raise Refusal(_NOT_THEIRS, player=record.game.player)
    await stopping.stop(app, click, record)


def _check_challenged(click: Click, game: Duel) -> None:
    """Refuse the challenger a button that is meant for their opponent."""
    game.check_live()
    if click.player == game.player:
        raise Refusal(_NOT_THEIRS if game.opponent != EVERYONE else _NOT_OWN, player=game.opponent)


async def take_up(app: App, click: Click, record: Record[Duel]) -> None:
    """Accept a challenge, by opening the keypad for a secret."""
    _check_challenged(click, record.game)
    await open_keypad(app, click, record)


async def open_keypad(app: App, click: Click, record: Record[Duel]) -> None:
    if await _has_no_other_game(app, click, record):
        await keypad.open_keypad(app, click, record)


async def ask_secret(app: App, click: Click, record: Record[Duel]) -> None:
    record.game.check_choosing(click.player)
    if await _has_no_other_game(app, click, record):
        await choosing.ask_secret(app, click, record)


async def _has_no_other_game(app: App, click: Click, record: Record[Duel]) -> bool:
    """Say whether a player is free to duel here. If not, show them the game in the way."""
    for other in await app.store.live(record.place.channel_id):
        is_theirs = other.id != record.id and click.player in places_taken(other.game)
        if is_theirs and not app.referee.is_idle(other):
            await click.tell(moves.game_in_the_way(other, click.language))
            return False
    return True


async def claim_win(app: App, click: Click, record: Record[Duel]) -> None:
    """End a duel whose other player has let the idle time pass."""
    if record.game.to_move == click.player:
        raise Refusal(N_("It is your own turn, so there is no win to claim: make your guess."))
    if not app.referee.is_idle(record):
        why = N_("You can claim the win once your opponent's turn passes {minutes} min.")
        raise Refusal(why, minutes=app.referee.idle_minutes)
    await moves.play(app, click, record, Duel.timed_out)


class DuelExtras(Extras):
    async def in_stats(
        self, app: App, place: Place, player: int, games: Counter[str], _: Language
    ) -> list[str]:
        counts = {result.value: _.number(games[result]) for result in Result}
        return [_("Duels: {won} won, {drawn} drawn, {lost} lost", **counts)]


MODE = Mode[Duel](
    game=Duel,
    title=N_("Duel"),
    pitch=N_("Duel a friend, or me: whose number falls first?"),
    start=challenge.ask_whom,
    commands=[challenge.duel],
    controls={
        **GUESSING,
        "keypad": Control(open_keypad),
        "take-up": Control(take_up),
        "accept": Control(accept),
        "ask-secret": Control(ask_secret),
        "secret": Control(choosing.take_secret),
        "stop": Control(stop, needs_latest_revision=True),
        "withdraw": Control(withdraw, needs_latest_revision=True),
        "claim": Control(claim_win, needs_latest_revision=True),
        "rematch": Control(challenge.rematch),
        **review_controls(review_clicked, allows_onlookers=True),
    },
    draw=draw,
    draw_own=draw_own,
    keypad_entry=choosing.entry,
    buttons=challenge.BUTTONS,
    typing=Typing(
        guessing.is_a_move,
        choosing.take_typed,
        advice=N_("Use the buttons on the duel's board, which `/hitblow show` brings back."),
    ),
    extras=DuelExtras(),
)
