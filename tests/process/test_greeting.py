"""The first minute in a server."""

import pytest
from discord import Permissions

from tests.support import payloads
from tests.support.process import Seat, is_private, query, running, until
from tests.support.reading import text

MANAGER = Permissions(manage_guild=True).value


async def add_to_server(discord, guild_id=400, may=payloads.MAY_POST, **more):
    """Add the bot to a server with two channels, of which the first is its system channel."""
    discord.guilds[guild_id] = channels = [guild_id + 1, guild_id + 2]
    guild = payloads.guild(guild_id, channels) | {"system_channel_id": str(channels[0])}
    guild["roles"].append({"id": str(guild_id), "name": "@everyone", "permissions": str(may)})
    guild["members"] = [{"user": payloads.BOT, "roles": [], "flags": 0}]
    await discord.dispatch("GUILD_CREATE", guild | more, guild_id)


async def greeted(discord, guild_id=400):
    await add_to_server(discord, guild_id)
    await until(lambda: discord.shown_in(guild_id + 1))
    return discord.shown_in(guild_id + 1)[0]


async def ready(folder, times=1):
    await until(lambda: (folder / "log").read_text().count("is ready") == times)


async def test_the_greeting_leads_to_play_the_lesson_and_the_daily(discord, bot, tmp_path):
    await ready(tmp_path)
    greeting = await greeted(discord)
    player, manager = Seat(discord, 100, 401, 400), Seat(discord, 101, 401, 400, may=MANAGER)
    for label in ("Play", "How to play"):
        assert is_private(await player.click(label, greeting))
    menu = greeting["components"][0]["components"][-1]["components"][0]
    assert menu["type"] == 8
    for seat, answer, posts in [(player, "need Manage Server", 0), (manager, "<#402>, 0:00", 1)]:
        pick = await seat.send_tap(greeting, menu["custom_id"], component_type=8, values=["402"])
        said = await seat.seen(pick)
        assert is_private(said) and answer in text(said) and "⚠️" not in text(said)
        await until(lambda posts=posts: len(discord.shown_in(402)) == posts)
    assert discord.shown_in(401) == [greeting]


async def test_it_is_not_repeated_after_an_outage_or_a_restart(discord, tmp_path):
    async with running(discord, tmp_path):
        await ready(tmp_path)
        await greeted(discord)
        await discord.dispatch("GUILD_DELETE", {"id": "400", "unavailable": True}, 400)
        await add_to_server(discord, unavailable=False)
        await add_to_server(discord)
        await greeted(discord, 500)  # so the events before it have been handled
    discord.in_outage.add(400)
    async with running(discord, tmp_path):
        await ready(tmp_path, times=2)
        await add_to_server(discord)
        await greeted(discord, 600)
    assert len(discord.shown_in(401)) == 1


@pytest.mark.parametrize("server", [{"may": 1 << 10}, {"system_channel_id": None}])
async def test_it_is_not_sent_where_it_may_not_be(discord, bot, tmp_path, server):
    await ready(tmp_path)
    await add_to_server(discord, **server)
    await until(lambda: query(tmp_path, "SELECT 1 FROM servers WHERE guild_id = 400"))
    await greeted(discord, 500)
    assert discord.requests["POST"] == 1
