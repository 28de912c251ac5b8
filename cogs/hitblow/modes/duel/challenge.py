"""Starting a duel: by command, from the home panel, or as a rematch."""

from dataclasses import replace

import discord
from discord import User, app_commands

from cogs.hitblow.modes.duel.board import LEVELS
from cogs.hitblow.play import answers, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import choose_rules, context_of, guarded
from cogs.hitblow.play.mode import Action
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.system.chance import new_secret
from cogs.hitblow.system.locks import Locks
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import Setup, plain_id
from cogs.hitblow.ui.options import (
    Length,
    RuleOptions,
    Text,
    choices_from,
    describe_rules,
)
from cogs.hitblow.ui.page import Button, MemberMenu, Page, Row, Tone
from hitblow.games.duel import Duel
from hitblow.games.game import BOT, EVERYONE, FORGOTTEN
from hitblow.refusals import Refusal
from hitblow.text.language import N_
from hitblow.variant import Variant

_BAD_OPPONENT = N_("Challenge another person, or name nobody to play against me.")
_QUIET_SECONDS = 600  # after a challenge has pinged someone, another does not
_pair_locks = Locks()


@app_commands.command(description=N_("Duel a friend, or me, to find each other's number"))
@app_commands.describe(
    opponent=N_("Whom to challenge (default: me)"),
    level=N_("How well I play, if you duel me (default: normal)"),
)
@app_commands.choices(level=choices_from(LEVELS))
@describe_rules
@guarded
async def duel(
    interaction: discord.Interaction,
    opponent: User | None = None,
    level: str | None = None,
    rules: str | None = None,
    length: Length | None = None,
    digits: Text | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
    colours: bool | None = None,
) -> None:
    app, request = context_of(interaction)
    options = RuleOptions(rules, length, digits, repeats, leading_zero, colours)
    variant = choose_rules(request, options)
    _ = request.language
    rival = _rival(app, request, opponent.id, opponent.bot) if opponent else BOT
    await _begin(app, request, rival, variant, level)
    if level and rival != BOT:
        why = _("The level sets how well I play, so a duel with a person has none.")
        await request.tell(Page([why]))


async def ask_whom(app: App, click: Click, setup: Setup) -> None:
    """Turn the home panel into a choice of opponent."""
    _ = click.language
    levels = [
        Button(_("Me: {level}", level=_(name)), plain_id("duel-me", level, setup))
        for level, name in LEVELS.items()
    ]
    back = Button(_("Back"), plain_id("panel", None, setup))
    rows: list[Row] = [levels, [back]]
    if click.place.has_company:
        anyone = Button(_("Anyone here"), plain_id("duel-anyone", None, setup))
        member = MemberMenu(_("A member…"), plain_id("duel-member", None, setup))
        rows = [[member], levels, [anyone, back]]
    await click.edit(Page([_("Whom do you want to duel?")], rows, tone=Tone.ASKING))


async def _duel_me(app: App, click: Click) -> None:
    await _from_panel(app, click, BOT, click.value if click.value in LEVELS else None)


async def _duel_member(app: App, click: Click) -> None:
    user = int(click.value) if click.value.isdecimal() else FORGOTTEN
    await _from_panel(app, click, _rival(app, click, user, click.chose_a_bot))


async def _from_panel(
    app: App, click: Click, rival: int = EVERYONE, level: str | None = None
) -> None:
    await _begin(app, click, rival, click.setup.variant(), level, click.setup.help)


async def rematch(app: App, click: Click, record: Record[Duel]) -> None:
    game = record.game
    await _begin(app, click, game.rival(click.player), game.variant, game.level, game.help)


def _rival(app: App, request: Request, user: int, is_bot: bool) -> int:
    """Return the opponent that a chosen user stands for, or refuse them."""
    if app.bot.user and user == app.bot.user.id:
        return BOT
    if is_bot:
        raise Refusal(_BAD_OPPONENT)
    request.check_has_company()
    return user


async def _begin(
    app: App, request: Request, rival: int, variant: Variant, level: str | None, help: bool = True
) -> None:
    """Begin a duel, or join the one to which the rival has already challenged this player."""
    if rival in (request.player, FORGOTTEN):
        raise Refusal(_BAD_OPPONENT)
    game = Duel(**moves.new_facts(request, variant), opponent=rival, help=help)
    if rival == BOT:
        game = replace(game, opponent_secret=new_secret(game.rules), level=level or "normal")
    elif rival != EVERYONE:
        game = replace(game, is_repeat=await _has_just_pinged(app, request.player, rival))
    async with request.holding(_pair_locks[request.place.channel_id, frozenset(game.owners)]):
        # Two who challenge each other, as when both press Rematch, are after the same duel.
        for other in await app.store.live(request.place.channel_id):
            if isinstance(other.game, Duel) and other.game.owners == (rival, request.player):
                await answers.show_privately(app, request, other)
                return
        await moves.begin(app, request, game)


async def _has_just_pinged(app: App, challenger: int, rival: int) -> bool:
    """Say whether a challenger has lately pinged this rival with a challenge, to no avail."""
    begun = await app.store.begun_by(challenger, since=clock.now() - _QUIET_SECONDS)
    duels = [record.game for record in begun if isinstance(record.game, Duel)]
    unaccepted = [duel for duel in duels if not duel.opponent_secret]
    return any(duel.opponent == rival and not duel.is_repeat for duel in unaccepted)


BUTTONS: dict[str, Action] = {
    "duel-me": _duel_me,
    "duel-member": _duel_member,
    "duel-anyone": _from_panel,
}
