"""`hitblow demo`: the real bot in SimCord's browser preview, with no token and no network."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import discord
import simcord
from aiohttp import web
from yarl import URL

from bot.client import HitBlowBot
from cogs.hitblow.settings import Settings
from cogs.hitblow.system.faults import SetupError

_STEP_SECONDS = 1
_OUR_OWN = ("host", "origin")  # headers that name the proxy. The key in the link guards the page.
_WELCOME = (
    "The home panel is below, and `/hitblow play` brings it back. For a command, type /, pick one "
    'and press Send. "Viewing as" switches players. Use one window: a second is not kept up to '
    "date. Refresh shows what has happened by itself, such as a race's end."
)


async def run_demo(port: int) -> None:
    """Run the bot in a simulated server of four players, until it is interrupted."""
    with TemporaryDirectory() as folder:
        settings = Settings(database=Path(folder, "demo.db"), read_messages=True, shard_count=1)
        bot = HitBlowBot(settings)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                assert bot.user is not None
                await bot.user.edit(username="hitblow")
                guild = env.create_guild("Hit & Blow demo")
                channel = guild.create_text_channel("hit-and-blow")
                may = discord.Permissions(manage_guild=True)  # so that they can try `settings`
                role = guild.create_role("manager", permissions=may)
                users = map(env.create_user, ("player", "friend", "rival", "guest"))
                players = [guild.add_member(user, roles=[role]) for user in users]
                # The preview shows no DMs. With them closed, typing errors are explained here.
                env.inject_error("POST", "/users/@me/channels", status=403, times=None)
                await players[1].send(channel, _WELCOME)
                await players[0].slash(channel, "hitblow play")
                async with env.preview(channel, viewers=players, layout="channel") as preview:
                    await _serve(env, preview, port)
        except (simcord.SetupError, OSError) as error:
            raise SetupError(f"The demo could not start ({error}): try another --port.") from None
        finally:
            await bot.remove_cog(bot.hitblow.qualified_name)


async def _serve(env: simcord.Env, preview: simcord.Preview, port: int) -> None:
    """Serve the preview, and move its clock, which otherwise stands still.

    SimCord refuses a tap that comes while its clock is moving, and its page then freezes. So the
    browser talks to a small proxy, which makes each tap and each step of the clock take turns.
    """
    turn, inner = asyncio.Lock(), URL(preview.url)

    async def forward(request: web.Request) -> web.Response:
        headers = {k: v for k, v in request.headers.items() if k.lower() not in _OUR_OWN}
        url, body = inner.join(request.rel_url), await request.read()
        async with turn:
            sent = len(env.http_requests)
            reply = await session.request(request.method, url, headers=headers, data=body or None)
            answer = web.Response(
                body=await reply.read(), status=reply.status, headers=reply.headers
            )
            if len(env.http_requests) > sent:  # the bot has answered, perhaps with a countdown
                await preview.refresh()  # which is the only way to tell the page the time
        return answer

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", forward)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    async with aiohttp.ClientSession() as session:
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
            print(f"Open {inner.with_port(runner.addresses[0][1])}")
            print("Discord is simulated and nothing is kept. Ctrl+C stops.", flush=True)
            closed = asyncio.ensure_future(preview.wait_closed())
            while not (await asyncio.wait([closed], timeout=_STEP_SECONDS))[0]:
                async with turn:
                    await env.advance_time(_STEP_SECONDS)
        finally:
            await runner.cleanup()
