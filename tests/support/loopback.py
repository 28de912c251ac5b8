"""Enough of Discord's HTTP API and gateway, on 127.0.0.1, to run the real process against."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tests.support import payloads

EPHEMERAL = 64
NEW_MESSAGE, THINKING, DEFERRED, EDIT, MODAL = 4, 5, 6, 7, 9


@dataclass
class Exchange:
    """An interaction, and what the bot has done about it."""

    channel: int
    message_id: int | None  # the message that "@original" means
    sent: float = field(default_factory=time.perf_counter)
    acknowledged_in: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)  # the first thing shown


def snowflakes():
    for number in count():
        yield time_snowflake(utcnow()) + number % (1 << 22)


def reply(body, status=200, **headers):
    # discord.py reads JSON only if the type has no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Loopback:
    def __init__(self):
        self.guilds = {}  # channel ids by server
        self.messages = {}
        self.exchanges = {}
        self.commands = []
        self.requests = Counter()  # by method
        self.logins = []
        self.sockets = {}  # by shard
        self.shard_count = 1
        self.close_code = None  # what the gateway says to a login, if it refuses them
        self.delay = 0  # seconds that an interaction's response takes
        self.ids = snowflakes()
        self._sequence = count(1)
        self._faults = []
        self._deleted = set()

    async def __aenter__(self):
        app = web.Application(middlewares=[self._with_faults])
        app.add_routes(
            [
                web.get("/users/@me", self._constant(payloads.BOT)),
                web.get("/oauth2/applications/@me", self._constant(payloads.APPLICATION)),
                web.get("/gateway/bot", self._gateway),
                web.get("/socket", self._socket),
                web.put("/applications/{app}/commands", self._sync),
                web.post("/interactions/{id}/{token}/callback", self._callback),
                web.post("/webhooks/{app}/{token}", self._follow_up),
                web.route("*", "/webhooks/{app}/{token}/messages/@original", self._change),
                web.route("*", "/channels/{channel}/messages/{message}", self._change),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, method, path, status, code=0, times=1):
        """Fail the next requests whose path holds `path`."""
        self._faults += [(method, path, status, code)] * times

    async def dispatch(self, event, data, guild_id):
        await self._send(self.sockets[(guild_id >> 22) % self.shard_count], event, data)

    async def interact(self, kind, seat, data, message=None, number=None):
        number = number or next(self.ids)
        exchange = Exchange(seat.channel, message and int(message["id"]))
        self.exchanges[f"token{number}"] = exchange
        payload = payloads.interaction(number, kind, seat, data)
        if message:
            payload["message"] = message
        await self.dispatch("INTERACTION_CREATE", payload, seat.guild)
        return exchange

    @web.middleware
    async def _with_faults(self, request, handler):
        self.requests[request.method] += 1
        for fault in self._faults:
            method, path, status, code = fault
            if method == request.method and path in request.path:
                self._faults.remove(fault)
                body = {"code": code, "message": "injected", "retry_after": 0.05}
                return reply(body, status, Via="1.1 google")
        return await handler(request)

    def _constant(self, body):
        async def handler(request):
            return reply(body)

        return handler

    async def _gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return reply({"url": self._url, "shards": self.shard_count, "session_start_limit": limit})

    @property
    def _url(self):
        return f"ws://127.0.0.1:{self.port}/socket"

    async def _send(self, socket, event, data):
        with suppress(ConnectionError):  # as on Discord, what is sent to a dead process is lost
            await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _socket(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            match frame.json():
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2} if self.close_code:
                    await socket.close(code=self.close_code)
                case {"op": 2, "d": login}:
                    await self._greet(socket, login)
                case {"op": 6, "d": {"session_id": shard}}:
                    await self._send(socket, "RESUMED", {})
                    self.sockets[int(shard)] = socket
        return socket

    async def _greet(self, socket, login):
        shard, shards = login.get("shard", [0, 1])
        mine = [guild_id for guild_id in self.guilds if (guild_id >> 22) % shards == shard]
        ready = {
            "user": payloads.BOT,
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in mine],
            "session_id": str(shard),
            "resume_gateway_url": self._url,
            "shard": [shard, shards],
        }
        await self._send(socket, "READY", ready)
        for guild_id in mine:
            guild = payloads.guild(guild_id, self.guilds[guild_id]) | {"unavailable": False}
            await self._send(socket, "GUILD_CREATE", guild)
        self.sockets[shard] = socket
        self.logins.append(login)

    async def _sync(self, request):
        self.commands.append(await request.json())
        return reply([])

    async def _callback(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await request.json()
        if self.delay:
            await asyncio.sleep(self.delay)
        if exchange.acknowledged_in is not None:
            return reply({"code": 40060, "message": "Already acknowledged"}, 400)
        exchange.acknowledged_in = time.perf_counter() - exchange.sent
        if body["type"] in (NEW_MESSAGE, THINKING):
            exchange.message_id = next(self.ids)
        result = {"interaction": {"id": request.match_info["id"], "type": 2}}
        if body["type"] in (NEW_MESSAGE, EDIT):
            message = self._show(exchange, exchange.message_id, body["data"])
            result["interaction"]["response_message_id"] = message["id"]
            result["resource"] = {"type": body["type"], "message": message}
        elif body["type"] == MODAL:
            exchange.answer.set_result(body["data"])
        return reply(result)

    async def _follow_up(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        return reply(self._show(exchange, next(self.ids), await request.json()))

    async def _change(self, request):
        if "token" in request.match_info:
            exchange = self.exchanges[request.match_info["token"]]
        else:
            exchange = Exchange(request.match_info["channel"], int(request.match_info["message"]))
            if exchange.message_id not in self.messages:
                return reply({"code": 10008, "message": "Unknown Message"}, 404)
        if request.method == "DELETE":
            del self.messages[exchange.message_id]
            self._deleted.add(exchange.message_id)
            return web.Response(status=204)
        return reply(self._show(exchange, exchange.message_id, await request.json()))

    def _show(self, exchange, message_id, body):
        message = payloads.message(message_id, exchange.channel, body)
        if message_id not in self._deleted:
            self.messages[message_id] = message
        if not exchange.answer.done():
            exchange.answer.set_result(message)
        return message
