"""`/hitblow forget`: asking first, erasing, and saying what remains."""

import discord
from discord import ButtonStyle, User, app_commands

from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.play.erasing import update_boards
from cogs.hitblow.play.mode import Action
from cogs.hitblow.storage import erasure
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import plain_id
from cogs.hitblow.ui.page import Button, Page
from hitblow.refusals import Refusal
from hitblow.text.language import N_, Language
from hitblow.text.refusals import WRONG_MODE
from hitblow.text.terms import mention


@app_commands.command(description=N_("Erase everything that I store about you"))
@app_commands.describe(player=N_("Someone to remove from this server's results"))
@guarded
async def forget(interaction: discord.Interaction, player: User | None = None) -> None:
    app, request = context_of(interaction)
    _ = request.language
    if player:
        _check_manager(request)
        question = _(
            "Remove {player} from this server's results? Their games, points and wins here go, "
            "and any live duel of theirs is resigned. This cannot be undone. They can still play.",
            player=mention(player.id, _),
        )
        label, button_id = _("Remove them"), plain_id("remove-player", player.id)
    else:
        question = _(
            "Erase your games and records, in every server? This cannot be undone. "
            "A live duel is resigned. Games that others played in are kept without your id, "
            "and messages that I have already posted stay."
        )
        label, button_id = _("Erase my data"), plain_id("forget")
    buttons = [Button(label, button_id, ButtonStyle.danger), Button(_("Cancel"), plain_id("keep"))]
    await request.tell(Page([question, *_what_remains(app, _)], [buttons]))


def _check_manager(request: Request) -> int:
    """Return the server's id, if the request comes from someone who manages it."""
    guild_id = request.server()
    if not request.permissions.manage_guild:
        raise Refusal(N_("Removing a player from this server's results needs Manage Server."))
    return guild_id


async def _forget_me(app: App, click: Click) -> None:
    await _erase(app, click, click.player, N_("Done: I have erased your games, records and names."))


async def _remove_player(app: App, click: Click) -> None:
    if not click.value.isdecimal():
        raise Refusal(WRONG_MODE)
    done = N_("Done: {player} is in none of this server's results.")
    await _erase(app, click, int(click.value), done, _check_manager(click))


async def _erase(
    app: App, click: Click, player: int, done: str, guild_id: int | None = None
) -> None:
    """Erase a player, say when that begins and ends, and update their live games' boards."""
    _ = click.language
    await click.edit(Page([_("Erasing has begun. This message will say when it is done.")]))
    erased = await erasure.forget_player(app.store, player, guild_id)
    await click.edit(Page([_(done, player=mention(player, _)), *_what_remains(app, _)]))
    await update_boards(app, erased)


def _what_remains(app: App, _: Language) -> list[str]:
    """Say what an erasure leaves behind, and for how long."""
    copies = _.plural(
        "My backups hold this data for up to {count} more day, and restoring one erases it again.",
        "My backups hold this data for up to {count} more days, and restoring one erases it again.",
        app.settings.retention_days,
    )
    by_hand = _("A copy that my host made by hand stays until they delete it.")
    note = _(
        "After that I keep only the time of the erasure and a scrambled form of the id. "
        "An erasure rules out today's daily, and any game that has already begun."
    )
    return [f"{copies} {by_hand}", note]


async def _cancel(app: App, click: Click) -> None:
    _ = click.language
    await click.edit(Page([_("Nothing was erased.")]))


BUTTONS: dict[str, Action] = {
    "forget": _forget_me,
    "remove-player": _remove_player,
    "keep": _cancel,
}
