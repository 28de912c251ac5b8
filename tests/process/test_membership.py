from tests.support import payloads
from tests.support.process import Seat, query, running, until


def stored(folder, where="1"):
    return {guild for (guild,) in query(folder, f"SELECT guild_id FROM games WHERE {where}")}


def marked(folder):
    return {guild for (guild,) in query(folder, "SELECT guild_id FROM servers WHERE erase_at")}


async def test_a_server_is_erased_only_once_the_bot_has_been_gone_a_while(discord, tmp_path):
    discord.guilds = {guild: [guild + 10] for guild in (1, 2, 3, 4, 5)}
    async with running(discord, tmp_path):
        for guild in discord.guilds:
            await Seat(discord, guild=guild, channel=guild + 10).slash("start")
        await until(lambda: len(query(tmp_path, "SELECT * FROM servers")) == 5)
        await discord.dispatch("GUILD_DELETE", {"id": "3", "unavailable": True}, 3)  # an outage
        for guild in (1, 4, 5):
            await discord.dispatch("GUILD_DELETE", {"id": str(guild)}, guild)
        await until(lambda: marked(tmp_path) == {1, 4, 5})
        await discord.dispatch("GUILD_CREATE", payloads.guild(4, [14]), 4)  # invited again
        await until(lambda: marked(tmp_path) == {1, 5})
        query(tmp_path, "INSERT INTO servers VALUES (5, 99, NULL)")  # another account is in it
        discord.guilds = {3: [13], 4: [14]}
        await discord.sockets[0].send_json({"op": 9, "d": False})  # log in afresh
        await until(lambda: marked(tmp_path) == {1, 2, 5})
        assert stored(tmp_path) == {1, 2, 3, 4, 5}
    query(tmp_path, "UPDATE servers SET erase_at = erase_at - 14 * 86400 WHERE guild_id != 2")
    async with running(discord, tmp_path):
        await until(lambda: marked(tmp_path) == {2, 5})
        assert stored(tmp_path) == {2, 3, 4, 5}


async def test_games_end_with_their_channel_even_offline(discord, tmp_path):
    def live():
        return query(tmp_path, "SELECT channel_id FROM games WHERE outcome IS NULL")

    async with running(discord, tmp_path):
        for channel in (200, 201, 202, 203):
            await Seat(discord, channel=channel).slash("start")
        await discord.dispatch("CHANNEL_DELETE", payloads.channel(200) | {"guild_id": "300"}, 300)
        thread = payloads.thread(201, 200) | {"guild_id": "300"}
        await discord.dispatch("THREAD_DELETE", thread, 300)
        await until(lambda: len(live()) == 2)
    discord.gone.add(203)  # 202 is an archived thread, which is not listed either
    async with running(discord, tmp_path):
        await until(lambda: live() == [(202,)])
    # Discord would refuse any delivery here.
    assert query(tmp_path, "SELECT id FROM games WHERE outcome NOTNULL AND deliver_at") == []


async def test_a_server_that_was_rejoined_while_offline_is_spared(discord, tmp_path):
    discord.guilds = {1: [11], 2: [12]}
    async with running(discord, tmp_path):
        for guild in discord.guilds:
            await Seat(discord, guild=guild, channel=guild + 10).slash("start")
        await until(lambda: len(query(tmp_path, "SELECT * FROM servers")) == 2)
    query(tmp_path, "UPDATE servers SET erase_at = 1")
    discord.guilds = {1: [11]}
    async with running(discord, tmp_path):
        await until(lambda: not marked(tmp_path))
    assert stored(tmp_path) == {1}


async def test_a_rejoined_server_is_spared_even_in_an_outage(discord, tmp_path):
    async with running(discord, tmp_path):
        await until(lambda: query(tmp_path, "SELECT * FROM servers"))
    query(tmp_path, "UPDATE servers SET erase_at = 2e9")
    discord.in_outage = set(discord.guilds)
    async with running(discord, tmp_path):
        await until(lambda: not marked(tmp_path))
