"""The real bot and a real database file inside SimCord, and a player's view of them."""

from contextlib import asynccontextmanager

import simcord

from bot.client import HitBlowBot
from cogs.hitblow.settings import Settings
from hitblow import PRESETS
from hitblow.games.game import BOT
from tests.support.loopback import EDIT
from tests.support.plain import plain_codes
from tests.support.reading import id_ending, text, true_label


class Sim:
    def __init__(self, settings, scheduled):
        self.settings, self.scheduled = settings, scheduled

    async def new_bot(self):
        self.bot = HitBlowBot(self.settings)
        return self.bot

    @property
    def app(self):
        return self.bot.hitblow.app

    @property
    def database(self):
        return self.app.store.database

    async def close(self):
        await self.bot.remove_cog("HitBlow")

    async def restart(self):
        await self.close()
        await self.env.restart_bot(await self.new_bot())
        await self.wait(0)

    async def wait(self, seconds):
        """Let time pass. Unless `scheduled`, each job then runs just once, to be quick."""
        if self.scheduled:
            await self.env.advance_time(seconds)
            return
        scheduler = self.bot.hitblow.scheduler
        await scheduler.stop()
        await self.env.advance_time(seconds)

        async def run_jobs(role):
            for job in scheduler.loops:
                await scheduler.run(job)

        # SimCord waits only for the work that one of its own events sets off.
        self.bot.add_listener(run_jobs, "on_guild_role_create")
        self.guild.create_role("time passes")
        await self.env.settle()
        self.bot.remove_listener(run_jobs, "on_guild_role_create")

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    @property
    def board(self):
        """The bot's last public message."""
        return self.said()[-1]

    def said(self, channel=None):
        history = (channel or self.channel).history()
        return [m for m in history if m.author.bot and not (m.content or m.flags.ephemeral)]

    def news(self):
        """The bot's messages in plain words, which are the ones that notify."""
        return [m.content for m in self.channel.history() if m.author.bot and m.content]

    def pinged(self):
        """Everyone whom the bot has allowed Discord to notify."""
        posts = [r.json for r in self.env.http_requests if r.method == "POST"]
        bodies = [post.get("data", post) for post in posts if post.get("type") != EDIT]
        allowed = [body["allowed_mentions"] for body in bodies if "allowed_mentions" in body]
        assert all(mentions["parse"] == [] for mentions in allowed)
        return [int(user) for mentions in allowed for user in mentions.get("users", [])]

    async def record(self):
        return await self.app.store.find("1 ORDER BY id DESC LIMIT 1")

    async def slash(self, command, /, by=None, **options):
        return await (by or self.player).slash(self.channel, f"hitblow {command}", **options)

    async def click(self, label, by=None, on=None):
        return await (by or self.player).click(on or self.board, label=label)

    async def press(self, end, on=None, by=None):
        """Click the button whose id ends so."""
        on = on or self.board
        return await (by or self.player).click(on, custom_id=id_ending(self.now(on, by), end))

    def now(self, message, by=None):
        """A message as it stands after any edits."""
        return next(m for m in self.channel.history(viewer=by or self.player) if m.id == message.id)

    async def tap(self, code, on, by=None):
        for digit in code:
            await self.press(f":key:{digit}", on, by)
        return await self.press(":enter", on, by)

    async def home(self, **rules):
        panel = (await self.slash("play")).response
        if rules:
            usual = {"preset": "classic", "lies": "0", "help": True}
            fields = {k: [v] if isinstance(v, str) else v for k, v in (usual | rules).items()}
            await self.player.submit_modal(await self.press(":rules", panel), fields)
        return panel

    async def fill(self, label, text, by=None, on=None):
        form = await self.click(label, by, on)
        return await (by or self.player).submit_modal(form, {"code": text})

    async def confirm(self, label, by=None, on=None):
        question = await self.click(label, by, on)
        return await self.click("End it", by, question.response)

    async def stop(self, by=None):
        """Stop a game, and say yes if the bot asks."""
        answer = (await self.slash("stop", by=by)).response
        if answer.ephemeral:
            await self.click("End it", by, answer)

    async def answer(self, secret):
        return await self.click(true_label(secret, text(self.board)))

    async def play_out(self, secret):
        while "Is it" in text(self.board):
            await self.answer(secret)

    async def secret(self):
        game = (await self.record()).game
        return game.opponent_secret if getattr(game, "opponent", None) == BOT else game.secret

    async def misses(self, count):
        """Different wrong guesses at the latest classic game's secret."""
        secret = await self.secret()
        return [code for code in plain_codes(PRESETS["classic"]) if code != secret][:count]

    async def start_duel(self, first="1234", second="5678"):
        await self.slash("duel", opponent=self.other)
        await self.fill("Type it", first)
        await self.fill("Accept by typing", second, by=self.other)

    async def get_called_out(self, secret, **options):
        """Lie about the first guess, answer the rest truly, and return the truth that was due."""
        await self.slash("start", **options)
        truth = true_label(secret, text(self.board))
        await self.click("0·2" if truth == "0·1" else "0·1")
        await self.play_out(secret)
        return truth


@asynccontextmanager
async def simulated(folder, scheduled=False, **settings):
    sim = Sim(Settings(database=folder / "games.db", shard_count=1, **settings), scheduled)
    # Not `simcord.run`: a fixture's set-up and teardown are different tasks.
    sim.env = simcord.Env(await sim.new_bot(), settle_timeout=30)
    try:
        await sim.env.start()
        sim.guild = sim.env.create_guild()
        await sim.wait(0)
        sim.channel = sim.guild.create_text_channel("games")
        sim.player, sim.other = sim.member("player"), sim.member("other")
        yield sim
        sim.env.raise_errors()
    finally:
        await sim.env.shutdown()
        await sim.close()
